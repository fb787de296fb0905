import { SaxesParser } from 'saxes';
import { FileProblem } from '../problems.ts';

export interface XmlElement {
  /** In lower case, without a namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
  line: number;
}

const MAX_ELEMENT_LENGTH = 8 * 1024 * 1024;

export const childOf = (element: XmlElement | undefined, name: string) =>
  element?.children.find((child) => child.name === name);

/**
 * Each element with this name, whole, holding one at a time. Entities that a document declares
 * are never expanded, and one that is cut short is refused.
 */
export async function* xmlElements(text: AsyncIterable<string>, wanted: string) {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const finished: XmlElement[] = [];
  function addText(content: string) {
    const element = open.at(-1);
    if (element) element.text += content;
  }

  parser.on('error', ({ message }) => {
    throw new FileProblem(
      `The XML is broken or cut short at line ${parser.line}: ${message.replace(/^\d+:\d+: /, '')}`,
    );
  });
  parser.on('opentag', ({ name: fullName, attributes }) => {
    const name = fullName.slice(fullName.indexOf(':') + 1).toLowerCase();
    if (open.length === 0 && name !== wanted) return;
    const element = { name, attributes, text: '', children: [], line: parser.line };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop();
    if (element && open.length === 0) finished.push(element);
  });

  let hasBegun = false;
  let heldLength = 0;
  for await (const chunk of text) {
    // Blank lines before the declaration are a common slip, which XML itself forbids.
    const content: string = hasBegun ? chunk : chunk.trimStart();
    hasBegun ||= content !== '';
    parser.write(content);
    heldLength = finished.length > 0 ? 0 : heldLength + content.length;
    if (heldLength > MAX_ELEMENT_LENGTH)
      throw new FileProblem(`The XML near line ${parser.line} is far too long for one ${wanted}.`);
    yield* finished.splice(0);
  }
  parser.close();
}
