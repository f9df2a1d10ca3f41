// A link is a demo's state as a query string (src/app/link.hpp). Here it is looked into, and made
// into an address or an <iframe> that works from any page.
import { siteFolder } from "site:files";

import { resolveAddress } from "../worker/protocol";
import { make } from "./dom";
import { isAddress } from "./downloads";

/** The keys of a link, and the attributes, that name something to load. */
export const sourceKeys = ["lesson", "scene", "sky", "model"] as const;

/** The last value of a key in a link, which is the one that counts. */
export function linkValue(query: string, key: string): string {
  return new URLSearchParams(query).getAll(key).at(-1) ?? "";
}

/** Where a key comes twice, the later one counts. The `link` attribute is only for the start. */
export function linkFromAttributes(element: Element, atStart: boolean): string {
  const given = sourceKeys.map((name) => [name, element.getAttribute(name) ?? ""]);
  const parts = [
    new URLSearchParams(given.filter(([, value]) => value)).toString(),
    element.getAttribute("settings"),
    atStart ? element.getAttribute("link") : null,
  ];
  return parts.flatMap((part) => part?.replace(/^\?/, "") || []).join("&");
}

export function embedAddress(link: string): string {
  const query = new URLSearchParams(link);
  for (const key of sourceKeys) {
    const source = query.get(key) ?? "";
    if (isAddress(source)) query.set(key, resolveAddress(source, document.baseURI) ?? source);
  }
  // The offline file has no embed.html beside it, but takes the same links itself.
  const address = new URL(siteFolder ? `${siteFolder}embed.html` : location.href);
  address.search = query.toString().replace(/%2C/g, ",");
  address.hash = "";
  return address.href;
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
