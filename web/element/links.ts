// A link is a demo's state as a query string (src/course/link.hpp). Here it is looked into,
// and made into an address or an <iframe> that works from any page.
import { siteFolder } from "site:files";

import { make } from "./dom";
import { absoluteAddress } from "./downloads";
import type { Opening } from "./loads";

/** The keys of a link, and the attributes, that name something to load. */
export const sourceKeys = ["lesson", "scene", "sky", "model"] as const;

/** The last value of a key in a link, which is the one that counts. */
export function linkValue(query: string, key: string): string {
  return new URLSearchParams(query).getAll(key).at(-1) ?? "";
}

export function queryIn(element: Element, attribute: string): string {
  return element.getAttribute(attribute)?.replace(/^\?/, "") ?? "";
}

/** The `link` attribute is only for the start. */
export function openingFromAttributes(element: Element, atStart: boolean): Required<Opening> {
  const given = sourceKeys.map((name) => [name, element.getAttribute(name) ?? ""]);
  const sources = new URLSearchParams(given.filter(([, value]) => value)).toString();
  const settings = queryIn(element, "settings");
  const address = atStart ? queryIn(element, "link") : "";
  const start = element.hasAttribute("reset-to-link") ? `${settings}&${address}` : settings;
  return { authored: `${sources}&${settings}`, address, start };
}

/** Where the site is not on the web, its address is a path on this user's disk. */
export const siteIsHosted = /^https?:/.test(siteFolder ?? location.href);

export function embedAddress(link: string): string {
  const isSource = (key: string) => key === "also" || sourceKeys.some((it) => it === key);
  const pairs = [...new URLSearchParams(link)].map(([key, value]) => [
    key,
    isSource(key) ? absoluteAddress(value) : value,
  ]);
  const query = new URLSearchParams(pairs).toString().replace(/%2C/g, ",");
  if (!siteIsHosted) return `embed.html?${query}`;
  // The offline file has no embed.html beside it, but takes the same links itself.
  return `${siteFolder ? `${siteFolder}embed.html` : location.origin + location.pathname}?${query}`;
}

/** What to tell someone who copies a link: `leftOut` is the element's sentence. */
export function caveats(leftOut: string): string {
  const local =
    "This copy of Mirrorball is a file on your disk, so put the address of a hosted copy in front.";
  return [leftOut, siteIsHosted ? "" : local].filter(Boolean).join(" ");
}

export function embedCode(link: string, title: string): string {
  return make("iframe", {
    src: embedAddress(link),
    title,
    width: "100%",
    height: "480",
    frameborder: "0",
    loading: "lazy",
    allow: "fullscreen; clipboard-write",
  }).outerHTML;
}
