/** The lower-case name or bare IP address in a Host header, or '' if the header is malformed. */
export function parseHostname(host = '') {
  const [, name, ipv6] = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d+)?$/i.exec(host) ?? [];
  return (name ?? ipv6 ?? '').toLowerCase();
}
