/** What `jev init` writes, and what applies while there is no rules.yaml. */
export const STARTER_RULES = `# Where requests go. Check this file with "jev rules test", and one request with
# "jev decide --explain --input TEXT".
#
# "text" lists regular expressions: one has to match, in any letter case. "path" adds 5 points.
# Scores add up per target. The highest wins; below 50 the default agent gets the request.

# include: [~/team/jev-rules.yaml]

rules:
  # A direct rule counts only if the whole request is a lookup or a replace of literal text.
  - name: lookup
    match:
      text: ['^(please )?(where|find|locate|search|grep)', 哪, 查, 找, 搜]
    action: direct
    score: 95
    examples:
      - where is parseConfig defined
      - 查一下 GetUserInfo 在哪里

  - name: replace
    match:
      text: [replace, 换成, 改成, 换为, 改为]
    action: direct
    score: 95
    examples:
      - replace logger.info with logger.debug in src/user.ts
      - 把 src/user.ts 里所有 logger.info 换成 logger.debug

  - name: design
    match:
      text: [refactor, architect, redesign, migrate, 重构, 架构, 设计, 迁移, 事件驱动]
    route: { agent: claude-code, score: 85 }
    examples:
      - refactor the order module and its unit tests
      - 把 order 模块的同步 HTTP 调用改成事件驱动

  - name: debugging
    match:
      text: ['\\bwhy\\b', crash, root cause, deadlock, flaky, 为什么, 排查, 报错, 崩溃, 死锁]
    route: { agent: claude-code, score: 85 }
    examples:
      - why does this unit test fail on CI
      - 排查一下登录接口为什么超时

  - name: tests
    match:
      text: [unit test, test case, '\\b(add|write) (\\w+ )?tests?\\b', 单测, 单元测试, 测试用例, '[写补加].{0,4}测试']
      path: [/tests/, _test.go, '*.test.*', '*.spec.*']
    route: { agent: codex, score: 80 }
    examples:
      - add tests for the parser
      - 给 user 模块补充单测

  - name: chores
    match:
      text: [typo, '\\blint', docstring, unused import, 错别字, 拼写, 格式化, 注释]
    route: { agent: codex, score: 60, effort: low }
    examples:
      - fix the typos in README.md
      - 给这个函数加上注释

examples:
  - { input: replace callbacks with promises in src/user.ts, route: claude-code }
  - { input: where is the best place for a cache, route: claude-code }

# A split gives the parts of one request to several agents at once, and lets them edit files.
# splits:
#   - name: tests-and-docs
#     parts:
#       - { text: ['\\btests?\\b', 测试, 单测], agent: codex }
#       - { text: ['\\bdocs?\\b', readme, 文档], agent: claude-code }

# The gateway consults team rules on each model request, before Jev.
# team_rules:
#   - name: read-after-a-trace
#     match: { client: claude, last_result: [Traceback] }
#     action: hint
#     tool: Read
`;
