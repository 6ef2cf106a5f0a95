import type { Block, Conversation } from '@jev/conversation';
import { excerpt } from '@jev/jev-client/mask';
import { isPlainName } from './roster.ts';

type Listed = readonly [name: string, description: string];

const DESCRIPTION_SIZE = 700;
const MOST_SKILLS = 600;

/** The tools with which Claude Code, opencode and Gemini CLI load a skill. */
export const isSkillTool = (name: string): boolean => /^(activate_)?skill$/i.test(name);

function between(text: string, opening: string, closing: string): string {
  const start = text.indexOf(opening);
  if (start < 0) return '';
  const end = text.indexOf(closing, start + opening.length);
  return text.slice(start + opening.length, end < 0 ? undefined : end);
}

/** Lines of `- name: description`, where a name may hold colons and Codex adds the file's path. */
const bullets = (list: string): Listed[] =>
  [...list.matchAll(/^- (\S+?):?(?:(?<=:) (.*))?$/gm)].map(([, name, description = '']) => [
    name!,
    description.split('(file: ')[0]!.trim(),
  ]);

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", '#39': "'" };

function element(xml: string, name: string): string {
  const text = between(xml, `<${name}>`, `</${name}>`).trim();
  return text.replace(/&(#?\w{2,4});/g, (entity, code) => ENTITIES[code] ?? entity);
}

function listedIn(text: string): Listed[] {
  const claude = between(text, 'skills are available for use with the Skill tool:\n\n', '\n\n');
  const codex = between(
    between(text, '<skills_instructions>', '</skills_instructions>'),
    'Available skills',
    '\n#',
  );
  const elements = between(text, '<available_skills>', '</available_skills>').split('<skill>').slice(1);
  return [
    ...bullets(claude),
    ...bullets(codex),
    ...elements.map((xml): Listed => [element(xml, 'name'), element(xml, 'description')]),
  ];
}

const listings = new WeakMap<Block, readonly Listed[]>();

function listingOf(block: Block, conversation: Conversation): readonly Listed[] {
  let listing = listings.get(block);
  if (!listing) {
    listing = listedIn(conversation.textOf(block))
      .slice(0, MOST_SKILLS)
      .filter(([name]) => isPlainName(name))
      .map(([name, description]) => [name, excerpt(description, DESCRIPTION_SIZE)]);
    listings.set(block, listing);
  }
  return listing;
}

/** Masked descriptions by name. Only the client's instructions count: a file that the agent read does not. */
export function skillsOf(conversation: Conversation): Map<string, string> {
  const instructions = conversation.blocks.filter((block) => block.kind === 'instruction');
  const listed = [...conversation.preamble, ...instructions].flatMap((block) =>
    listingOf(block, conversation),
  );
  return new Map(listed.slice(-MOST_SKILLS));
}
