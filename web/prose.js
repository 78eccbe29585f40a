// The tutor's text, with its cards, emphasis and terms.
/** @import { Phrase, Prose, Span } from "./scene" */
import { html, spoken, unspoken } from "./dom.js";

/** Asks for the plain glyph, where a phone would draw a suit as a picture. */
const AS_TEXT = "$&\uFE0E";

/** @param {Span} span */
function spanNode(span) {
  if (span.kind === "card") {
    const shown = unspoken(span.text.replace(/[♠♥♦♣]/, AS_TEXT));
    const name = span.text === span.words ? "" : "card-name";
    return html("span", { class: `${name} ${span.suit}` }, shown, spoken(span.words ?? ""));
  }
  if (span.kind === "term") {
    return html("a", { href: "#", class: "term", "data-term": span.text }, span.text);
  }
  return span.kind ? html("strong", {}, span.text) : span.text;
}

/** @param {Phrase} phrase */
export const phraseNodes = (phrase) => phrase.map(spanNode);

/**
 * For the inside of a button, which can hold no link.
 * @param {Phrase} phrase
 */
export const labelNodes = (phrase) =>
  phrase.map((span) => (span.kind === "term" ? span.text : spanNode(span)));

/** @param {Phrase} phrase */
export const phraseText = (phrase) => phrase.map((span) => span.words ?? span.text).join("");

/** @param {Prose} prose */
export function proseNodes(prose) {
  return prose.flatMap(({ lines, list }) => {
    /** @type {HTMLElement[]} */
    const items = lines.map((line) => html(list ? "li" : "p", {}, ...phraseNodes(line)));
    return list ? [html(list === "bullets" ? "ul" : "ol", {}, ...items)] : items;
  });
}
