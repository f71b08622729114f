/* What src/direct.rs calls, and the layouts that it mirrors. Part of quick.h. */

#define TAFL_ASSERT(name, condition) typedef char tafl_assert_##name[(condition) ? 1 : -1]

TAFL_ASSERT(value, sizeof(TValue) == 16 && sizeof(StackValue) == 16 && offsetof(TValue, tt_) == 8);
TAFL_ASSERT(state, offsetof(lua_State, top) == 16 && offsetof(lua_State, ci) == 32);
TAFL_ASSERT(frame, offsetof(CallInfo, func) == 0 && offsetof(CallInfo, top) == 8);
TAFL_ASSERT(closure, offsetof(CClosure, upvalue) == 32);
TAFL_ASSERT(string, offsetof(TString, tt) == 8 && offsetof(TString, shrlen) == 11 && offsetof(TString, u) == 16 &&
                        offsetof(TString, contents) == 24);
TAFL_ASSERT(table, offsetof(Table, lsizenode) == 11 && offsetof(Table, alimit) == 12 && offsetof(Table, array) == 16 &&
                       offsetof(Table, node) == 24 && offsetof(Table, metatable) == 40);
TAFL_ASSERT(node, sizeof(Node) == 24 && offsetof(Node, u.key_tt) == 9 && offsetof(Node, u.key_val) == 16);
TAFL_ASSERT(tags, LUA_VNIL == 0 && LUA_VFALSE == 1 && LUA_VTRUE == 17 && LUA_VLIGHTUSERDATA == 2 && LUA_VNUMINT == 3 &&
                      LUA_VNUMFLT == 19 && ctb(LUA_VSHRSTR) == 68 && ctb(LUA_VLNGSTR) == 84 && ctb(LUA_VTABLE) == 69);

/* Like lua_sethook. The hook is called at every `stride` instructions, and for the other `events`. */
void tafl_count_instructions(lua_State *L, lua_Hook hook, int stride, int events) {
  L->hook = hook;
  L->basehookcount = L->hookcount = stride;
  L->hookmask = events;
}

unsigned int tafl_array_size(const Table *table) { return luaH_realasize(table); }

const TValue *tafl_item(Table *table, lua_Integer position) { return luaH_getint(table, position); }

static Table *tafl_push_table(lua_State *L) {
  Table *table;
  luaC_checkGC(L);
  table = luaH_new(L);
  sethvalue2s(L, L->top.p, table);
  L->top.p++;
  return table;
}

/* Pushes a table with room for `count` items, and returns that room. */
TValue *tafl_push_list(lua_State *L, unsigned int count) {
  Table *list = tafl_push_table(L);
  if (count > 0) tafl_grow_array(L, list, count);
  return list->array;
}

/* Replaces the top `count` values with a table that has them under `names`, which are distinct short strings. */
void tafl_pack_record(lua_State *L, TString *const *names, int count, Table *metatable) {
  Table *record = tafl_push_table(L);
  StkId values = L->top.p - 1 - count;
  unsigned int waiting = 0;
  int index;
  if (count > 0) tafl_give_nodes(L, record, (unsigned int)count);
  /* Each chain must begin at its main node, so those that have one to themselves go first. */
  for (index = 0; index < count; index++) {
    Node *node = tafl_main_node(record, names[index]);
    if (!keyisnil(node)) {
      waiting |= 1u << index;
      continue;
    }
    keytt(node) = ctb(LUA_VSHRSTR);
    gckey(node) = obj2gco(names[index]);
    setobj2t(L, gval(node), s2v(values + index));
  }
  for (index = 0; waiting != 0; index++, waiting >>= 1) {
    Node *first, *node;
    if (!(waiting & 1)) continue;
    first = tafl_main_node(record, names[index]);
    do node = --record->lastfree;
    while (!keyisnil(node));
    gnext(node) = gnext(first) == 0 ? 0 : cast_int(first + gnext(first) - node);
    gnext(first) = cast_int(node - first);
    keytt(node) = ctb(LUA_VSHRSTR);
    gckey(node) = obj2gco(names[index]);
    setobj2t(L, gval(node), s2v(values + index));
  }
  invalidateTMcache(record);
  record->metatable = metatable;
  sethvalue2s(L, values, record);
  L->top.p = values + 1;
}
