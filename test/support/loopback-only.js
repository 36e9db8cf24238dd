// Importing this makes every connection to another host fail before it is attempted, so a test of
// proxy routing stays on this machine even when the routing is broken.
import { isIP, Socket } from 'node:net';

const { connect } = Socket.prototype;

const isLoopback = (host) => /^(127\.0\.0\.\d+|::1|(.+\.)?localhost)$/.test(host);
const createError = (host) =>
  Object.assign(new Error(`Direct connection to ${host}`), { code: 'EDIRECT' });

/** undici reaches a proxy's IP address under the target's name, through a `lookup` of its own. */
function restrictLookup(lookup) {
  return (host, options, callback) =>
    lookup(host, options, (error, result, family) => {
      if (error) return callback(error);
      const addresses = options.all ? result.map(({ address }) => address) : [result];
      callback(addresses.every(isLoopback) ? null : createError(host), result, family);
    });
}

Socket.prototype.connect = function (...args) {
  const [options, secondArgument] = args.flat();
  const host = typeof options === 'object' ? options.host : secondArgument;
  if (typeof host !== 'string' || isLoopback(host)) return connect.apply(this, args);
  if (options.lookup && !isIP(host)) {
    options.lookup = restrictLookup(options.lookup);
    return connect.apply(this, args);
  }
  this.connecting = true;
  process.nextTick(() => this.destroy(createError(host)));
  return this;
};
