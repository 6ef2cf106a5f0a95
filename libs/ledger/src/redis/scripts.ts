import { FORMAT, TAG_LENGTH, TOUCH_MS } from '../layout.ts';

// Every call is one script: one round trip, all or nothing, and refused if a newer release has
// changed the format meanwhile. docs/storage.md lists the keys.
const PRELUDE = `
  local call = redis.call
  local function key(...) return 'jev:ledger:' .. table.concat({...}, ':') end
  local function ownerOf(holder) return string.match(holder, '^[^/]*') end
  local format = call('GET', key('format'))
  if format and tonumber(format) > ${FORMAT} then return redis.error_reply('FORMAT ' .. format) end
  local function stamp() if not format then call('SET', key('format'), ${FORMAT}) end end
  local function use(thread, now)
    call('ZADD', key('used'), 'GT', now, thread)
    call('SADD', key('threads', ownerOf(thread)), thread)
  end
  local function tagAt(thread, index)
    return string.sub(call('LINDEX', key('log', thread), index) or '', 1, ${TAG_LENGTH})
  end
  local function totalBytes()
    local total = 0
    for _, bytes in ipairs(call('HVALS', key('bytes'))) do total = total + bytes end
    return total
  end
`;

const BODIES = {
  // Each batch starts with its own tag, so a log that was rolled back and has grown again is noticed too.
  readLog: `
    local thread, count, tag, now = ARGV[1], tonumber(ARGV[2]), ARGV[3], tonumber(ARGV[4])
    local usedAt = call('ZSCORE', key('used'), thread)
    -- A full Redis refuses the write, and must still answer the read.
    if usedAt and now - usedAt >= ${TOUCH_MS} then redis.pcall('ZADD', key('used'), ARGV[4], thread) end
    if count > 0 and tagAt(thread, count - 1) ~= tag then count = 0 end
    return {count, call('LRANGE', key('log', thread), count, -1)}`,

  appendLog: `
    local thread, batch, now = ARGV[1], ARGV[2], ARGV[3]
    stamp()
    local earlierTag = tagAt(thread, -1)
    local count = call('RPUSH', key('log', thread), batch)
    call('HINCRBY', key('log-bytes'), thread, #batch)
    call('HINCRBY', key('bytes'), ownerOf(thread), #batch)
    use(thread, now)
    return {count, earlierTag}`,

  holdTexts: `
    local holder, now = ARGV[1], ARGV[2]
    local owner = ownerOf(holder)
    stamp()
    for i = 3, #ARGV, 2 do
      local id, text = ARGV[i], ARGV[i + 1]
      if call('SADD', key('held', holder), id) == 1 and call('HINCRBY', key('claims', owner), id, 1) == 1 then
        call('HSET', key('texts', owner), id, text)
        call('HINCRBY', key('bytes'), owner, #text)
      end
    end
    if now ~= '' then use(holder, now) end`,

  getFields: `
    local values = {}
    for i = 2, #ARGV do values[i - 1] = call('HGET', key(ARGV[1]), ARGV[i]) end
    return values`,
  allFields: `return call('HGETALL', key('table', ARGV[1]))`,
  setField: `
    stamp()
    call('SADD', key('owned', ownerOf(ARGV[1])), key('table', ARGV[1]))
    call('HSET', key('table', ARGV[1]), ARGV[2], ARGV[3])`,
  deleteField: `call('HDEL', key('table', ARGV[1]), ARGV[2])`,

  appendFeed: `
    local feed, head = key('feed', ARGV[1]), key('feed-head', ARGV[1])
    stamp()
    call('SADD', key('owned', ownerOf(ARGV[1])), feed, head)
    call('HSETNX', head, 'tag', ARGV[2])
    call('HINCRBY', head, 'end', #ARGV - 3)
    for i = 4, #ARGV do call('RPUSH', feed, ARGV[i]) end
    call('LTRIM', feed, -ARGV[3], -1)`,

  readFeed: `
    local feed, count, limit = key('feed', ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[4])
    local head = call('HMGET', key('feed-head', ARGV[1]), 'tag', 'end')
    local tag, last = head[1] or '', tonumber(head[2] or 0)
    local restarted = count > 0 and (tag ~= ARGV[3] or count > last)
    local first = last - call('LLEN', feed)
    local from = math.max(first, restarted and 0 or count)
    local to = math.min(last, from + limit)
    local entries = to > from and call('LRANGE', feed, from - first, to - first - 1) or {}
    return {to, tag, restarted and 1 or 0, entries}`,

  // Answers the ledger's new size, or nil if no thread is old enough.
  removeOldest: `
    local thread = call('ZRANGEBYSCORE', key('used'), '-inf', ARGV[1], 'LIMIT', 0, 1)[1]
    if not thread then return nil end
    local owner = ownerOf(thread)
    local freed = tonumber(call('HGET', key('log-bytes'), thread) or 0)
    -- Once a script has deleted something, a full Redis lets it write.
    call('ZREM', key('used'), thread)
    for _, id in ipairs(call('SMEMBERS', key('held', thread))) do
      if call('HINCRBY', key('claims', owner), id, -1) == 0 then
        freed = freed + call('HSTRLEN', key('texts', owner), id)
        call('HDEL', key('claims', owner), id)
        call('HDEL', key('texts', owner), id)
      end
    end
    call('UNLINK', key('log', thread), key('held', thread))
    call('SREM', key('threads', owner), thread)
    call('HDEL', key('log-bytes'), thread)
    call('HINCRBY', key('bytes'), owner, 0 - freed)
    return totalBytes()`,

  purgeOwner: `
    local owner = ownerOf(ARGV[1])
    local threads, texts = call('SMEMBERS', key('threads', owner)), call('HLEN', key('texts', owner))
    for _, thread in ipairs(threads) do
      call('UNLINK', key('log', thread), key('held', thread))
      call('ZREM', key('used'), thread)
      call('HDEL', key('log-bytes'), thread)
    end
    call('UNLINK', key('threads', owner), key('texts', owner), key('claims', owner), key('held', ARGV[1]))
    call('UNLINK', key('owned', owner), unpack(call('SMEMBERS', key('owned', owner))))
    call('HDEL', key('bytes'), owner)
    return {#threads, texts}`,

  measure: `return {call('ZCARD', key('used')), totalBytes()}`,
};

export type Script = keyof typeof BODIES;

export const SCRIPTS = Object.fromEntries(
  Object.entries(BODIES).map(([name, body]) => [name, { lua: PRELUDE + body, numberOfKeys: 0 }]),
);
