import type { Settings } from '../core/settings.ts';

const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

/** What is amiss, if anything, between the address that the API listens on and its public URL. */
export function exposureWarning({ host, publicUrl, trustedProxies }: Settings) {
  const [listensLocally, namedLocally] = [isLoopback(host), isLoopback(publicUrl.hostname)];
  if (namedLocally) {
    if (listensLocally) return undefined;
    return 'Other machines get 404 until CLOUDPAPER_PUBLIC_URL names the address that they use.';
  }
  if (publicUrl.protocol === 'http:') {
    return 'Keys, passwords and documents cross the network unencrypted. Set CLOUDPAPER_TLS_CERT and CLOUDPAPER_TLS_KEY, or put a proxy in front.';
  }
  if (listensLocally && trustedProxies.length === 0) {
    return 'Only this machine can connect. Set CLOUDPAPER_HOST=0.0.0.0, or name your proxy in CLOUDPAPER_TRUSTED_PROXIES.';
  }
  return undefined;
}
