/** The address at which a phone can reach this server. */

import { boot } from "../../net/boot";
import { chosenAddress } from "../../net/storage";

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const LONGEST = 200; // Leaves room in a QR code for a gallery's path.

/** The best first. Empty when only the host can know. */
export function addresses(): string[] {
  if (boot.public_url) return [boot.public_url];
  if (!LOOPBACK.test(location.hostname)) return [document.baseURI.replace(/\/$/, "")];
  const chosen = chosenAddress.get();
  return [...new Set([...(chosen ? [chosen] : []), ...(boot.addresses ?? [])])];
}

/** Makes an address of what the host typed, or null if no phone could reach it. */
export function typedAddress(typed: string): string | null {
  try {
    if (typed.length > LONGEST) return null;
    const hasScheme = /^https?:\/\//.test(typed.trim());
    const url = new URL(hasScheme ? typed.trim() : `http://${typed.trim()}`);
    if (!hasScheme && !url.port) url.port = location.port;
    return LOOPBACK.test(url.hostname) ? null : `${url.origin}${url.pathname}`.replace(/\/$/, "");
  } catch {
    return null;
  }
}

export const qrCode = (url: string) => `qr.svg?url=${encodeURIComponent(url)}`;
export const shortened = (url: string) => url.replace(/^https?:\/\//, "");
