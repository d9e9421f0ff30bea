// A student's README. Its HTML stays text, but for an <img> of one of their own files.
import MarkdownIt from 'markdown-it';

/** Gives the address of an image that the README names, if the submission has it. */
export type ImageFinder = (source: string) => string | undefined;

// With HTML blocks off, each tag comes as a token of its own, and none reaches the page as it is.
const markdown = new MarkdownIt({ html: true }).disable('html_block');
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

const imageAt = (address: string, words: string): string =>
  `<img src="${escapeHtml(address)}" alt="${escapeHtml(words)}">`;

rules.link_open = (tokens, index, options, _, renderer) => {
  const link = tokens[index]!;
  const isOutside = /^https?:\/\//i.test(String(link.attrGet('href')));
  link.attrs = isOutside ? [...link.attrs!, ['target', '_blank'], ['rel', 'noreferrer']] : [];
  return renderer.renderToken(tokens, index, options);
};

export function renderReadme(text: string, find: ImageFinder): string {
  // An image on another site is not loaded, since that would tell its owner who is marking.
  rules.image = (tokens, index) => {
    const [source, words] = [String(tokens[index]!.attrGet('src')), tokens[index]!.content];
    const address = find(source);
    if (address) return imageAt(address, words);
    return `<small>[The image ${escapeHtml(source)} is not in the submission.]</small>`;
  };
  rules.html_inline = (tokens, index) => {
    const tag = tokens[index]!.content;
    // A parsed document runs and loads nothing.
    const image = new DOMParser().parseFromString(tag, 'text/html').querySelector('img');
    const address = image && find(image.getAttribute('src') ?? '');
    return address ? imageAt(address, image.alt) : escapeHtml(tag);
  };
  return markdown.render(text);
}

/** The headings that say TODO, or that have a line under them which starts with it. */
export function headingsToDo(text: string): string[] {
  const headings = new Set<string>();
  let heading = '(no heading)';
  markdown.parse(text, {}).forEach(({ type, content }, index, tokens) => {
    if (type !== 'inline') return;
    const isHeading = tokens[index - 1]!.type === 'heading_open';
    if (isHeading) heading = content;
    if ((isHeading ? /\bTODO\b/ : /^[\s*_[(<!-]*TODO\b/m).test(content)) headings.add(heading);
  });
  return [...headings];
}
