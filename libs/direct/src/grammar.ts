import {
  isValue,
  namesAConcept,
  OPERAND,
  operandOf,
  QUOTED,
  SCOPE,
  scopeOf,
  type Operand,
} from './operands.ts';

export interface Lookup {
  readonly kind: 'lookup';
  readonly sought: Operand;
  /** A path as it was typed. Absent for the whole repository. */
  readonly scope?: string;
}

export interface Replace {
  readonly kind: 'replace';
  readonly from: Operand;
  readonly to: string;
  readonly scope?: string;
}

export type Operation = Lookup | Replace;

/** Longer requests are prose. The limit also bounds what the patterns below can cost. */
const LONGEST_REQUEST = 500;

const FROM = `(?<from>${OPERAND})`;
const TO = `(?<to>${OPERAND})`;
const SOUGHT = String.raw`(?<sought>${OPERAND})(?:\(\))?`;

const IN = `(?:everywhere|(?:in|across|throughout) (?:the|this) (?:whole |entire )?(?:repo|repository|project|codebase)|(?:in|inside|under|within) (?:the )?(?:file |folder |directory )?(?<scope>${SCOPE}))`;
const THING = '(?:function|method|class|type|interface|variable|constant|struct|enum|symbol|string|file)';
const MENTIONED = '(?:defined|declared|used|called|referenced)';
const REPLACE = `replace (?:all |every )?(?:(?:occurrences?|instances?) of )?${FROM} (?:with|by) ${TO}`;

const IN_ZH = `(?:(?:整个)?(?:项目|仓库|代码库)|(?<scope>${SCOPE}) ?(?:文件夹|文件|目录)?)(?:里面|下面|里|中|下|内)`;
const THING_ZH = '(?:这个)?(?:函数|方法|类型|类|接口|变量|常量|结构体|文件)?';
const SEARCH_ZH = '(?:查找|查询|搜索|查查|找找|看看|查|找|搜)(?:一下|下)?';
const REPLACE_ZH = `(?:所有|全部)?的? ?${FROM} ?(?:全部|全都|都|统一)?修?(?<verb>替换|换|改)[成为] ?${TO}`;

// A cue is a cheap test that every request of its sentence passes.
const ENGLISH = [
  { cue: /^(please )?replace /, source: `${REPLACE} ${IN}` },
  { cue: / replace /, source: `${IN},? ${REPLACE}` },
  {
    cue: /where( is|'s|’s) /,
    source: `where(?: is|'s|’s) (?:(?:the )?${THING} (?!${MENTIONED}\\b)|the (?=[^ ]+ ${THING}))?${SOUGHT}(?<isTerse> ${THING})?(?: ${MENTIONED})?(?: ${IN})?`,
  },
  {
    cue: /(definition|declaration|usages|uses) of |references to /,
    source: `(?:find|locate|where is) (?:all )?(?:the )?(?:definition of|declaration of|usages of|uses of|references to) ${SOUGHT}(?: ${IN})?`,
  },
  {
    cue: /(find|locate) where /,
    source: `(?:find|locate) where ${SOUGHT} is (?:defined|declared|used)(?: ${IN})?`,
  },
  {
    cue: /find|locate|search|grep/,
    source: `(?<isTerse>find|locate|search for|grep(?: for)?) ${SOUGHT}(?: ${IN})?`,
  },
].map(({ cue, source }) => ({ cue, source: `^(?:please )?${source}(?:,? please)?$` }));

const CHINESE = [
  { cue: /^[^在]*[把将].*[换改][成为]/s, source: `[把将] ?${IN_ZH}的? ?${REPLACE_ZH}` },
  { cue: /[里面中下内][，,]? ?[把将]/, source: `在 ?${IN_ZH}[，,]? ?[把将] ?${REPLACE_ZH}` },
  {
    cue: /在哪/,
    source: `(?:${SEARCH_ZH})?${THING_ZH} ?${SOUGHT} ?${THING_ZH}(?:的?定义|是)?在(?:哪里|哪儿|哪个文件里?|哪)(?:被?(?:定义|声明|使用|调用|用到)[的了]?)?`,
  },
  { cue: /的(定义|引用)/, source: `(?:在 ?${IN_ZH})?${SEARCH_ZH} ?${SOUGHT} ?${THING_ZH}的(?:定义|引用)` },
  {
    cue: /[查搜找]|看看|哪里/,
    source: `(?:在 ?${IN_ZH})?(?:(?<isTerse>${SEARCH_ZH})|哪里(?:用到|使用|调用|定义)了?) ?${SOUGHT}`,
  },
].map(({ cue, source }) => ({ cue, source: `^(?:请|麻烦)?(?:帮我|帮忙)?${source} ?[吧呢]?$` }));

type Parts = Partial<Record<string, string>>;

/** Compiling a sentence costs far more than matching it, above all with the `i` flag, so few are tried. */
function partsOf(request: string): Parts | undefined {
  const lowered = request.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const isEnglish = /^[a-z'’]+,? [^\u4e00-\u9fff]/.test(lowered);
  for (const { cue, source } of isEnglish ? ENGLISH : CHINESE) {
    if (!cue.test(lowered)) continue;
    const places = new RegExp(source, 'd').exec(lowered)?.indices?.groups;
    if (!places) continue;
    return Object.fromEntries(
      Object.entries(places).map(([name, place]) => [name, place && request.slice(...place)]),
    );
  }
  return undefined;
}

function lookupOf({ sought: token, isTerse }: Parts, scope?: string): Lookup | undefined {
  const sought = operandOf(token!);
  // "Find bugs" and "find JavaScript" ask for more than the word.
  if (!sought?.text.trim() || (isTerse && (sought.form === 'word' || namesAConcept(sought))))
    return undefined;
  return { kind: 'lookup', sought, scope };
}

/** 改成 and 换成 also mean "set to", as in 把 timeout 改成 MAX_WAIT and 把 model 换成 "gpt-5". */
function maySetAValue(verb: string | undefined, from: Operand, to: Operand): boolean {
  if (verb === '改' && (from.form === 'word' || to.form === 'word')) return true;
  return (verb === '改' || verb === '换') && isValue(to) && !isValue(from);
}

function replaceOf(parts: Parts, scope?: string): Replace | undefined {
  const [from, to] = [operandOf(parts.from!), operandOf(parts.to!)];
  if (!from?.text || !to || from.text === to.text || namesAConcept(from) || namesAConcept(to))
    return undefined;
  if (maySetAValue(parts.verb, from, to)) return undefined;
  // It could be a line break or two characters.
  if (/\\[nrt]/.test(from.text + to.text)) return undefined;
  return { kind: 'replace', from, to: to.text, scope };
}

/** Undefined unless all of the request is one lookup or one replace, of literal operands. Reads no file. */
export function parseDirect(request: string): Operation | undefined {
  const text = request.trim();
  // Control characters and halves of surrogate pairs are in no text that is meant literally.
  // oxlint-disable-next-line no-control-regex
  if (text.length > LONGEST_REQUEST || /[\0-\x1f\x7f\ud800-\udfff]/u.test(text)) return undefined;
  const isQuestion = /[?？]$/.test(text);
  const sentence = text
    .replace(/ ?[?？。!！]$|(?<=[^ .])\.$/, '')
    .replace(new RegExp(`(${QUOTED})|\\s+`, 'g'), (_, quoted) => quoted ?? ' ');

  const parts = partsOf(sentence);
  const scope = parts?.scope && scopeOf(parts.scope);
  if (!parts || (parts.scope && !scope)) return undefined;
  if (parts.sought) return lookupOf(parts, scope);
  return isQuestion ? undefined : replaceOf(parts, scope);
}
