/* Short cuts through the interpreter. Each handles the usual case with the result that Lua's own function would have,
** down to the sizes of a table's parts, and leaves every other case to that function. */
#ifndef TAFL_QUICK_H
#define TAFL_QUICK_H

#if defined(lbaselib_c)
static int ipairsaux(lua_State *L);
const lua_CFunction tafl_ipairs_step = ipairsaux;
#endif

#if defined(lvm_c)
#include "ldebug.h"
#include "ldo.h"
#include "lgc.h"
#include "lmem.h"
#include "lopcodes.h"
#include "lstate.h"
#include "ltable.h"
#include "ltm.h"

extern const lua_CFunction tafl_ipairs_step;

/* Counting instructions. Lua's count hook leaves the loop at every instruction; this does so only when it is due. */

static void tafl_call_count_hook(lua_State *L, const Instruction *next, int event) {
  L->hookcount = L->basehookcount;
  L->ci->u.l.savedpc = next;
  if (!isIT(next[-1])) L->top.p = L->ci->top.p;
  luaD_hook(L, event, -1, 0, 0);
}

/* The loop decodes `i`. The file's only other use is on an instruction that has been counted already. */
#undef GET_OPCODE
#define GET_OPCODE(variable) TAFL_OPCODE_OF_##variable
#define TAFL_DECODE(instruction) cast(OpCode, ((instruction) >> POS_OP) & MASK1(SIZE_OP, 0))
#define TAFL_OPCODE_OF_inst TAFL_DECODE(inst)
#define TAFL_OPCODE_OF_i                                                                                         \
  (l_unlikely(--L->hookcount <= 0) ? (tafl_call_count_hook(L, pc, LUA_HOOKCOUNT), (void)(base = ci->func.p + 1)) \
                                   : (void)0,                                                                    \
   TAFL_DECODE(i))

/* Tables. */

static const TValue tafl_absent = {ABSTKEYCONSTANT};

static inline Node *tafl_main_node(Table *table, TString *name) {
  return gnode(table, lmod(name->hash, sizenode(table)));
}

static inline const TValue *tafl_get_name(Table *table, TString *name) {
  Node *node = tafl_main_node(table, name);
  while (!(keyisshrstr(node) && keystrval(node) == name)) {
    if (gnext(node) == 0) return &tafl_absent;
    node += gnext(node);
  }
  return gval(node);
}

static inline const TValue *tafl_get_string(Table *table, TString *key) {
  return key->tt == LUA_VSHRSTR ? tafl_get_name(table, key) : luaH_getstr(table, key);
}

static inline const TValue *tafl_get(Table *table, const TValue *key) {
  if (ttisshrstring(key)) return tafl_get_name(table, tsvalue(key));
  if (ttisinteger(key) && l_castS2U(ivalue(key)) - 1u < table->alimit) return &table->array[ivalue(key) - 1];
  return luaH_get(table, key);
}

static inline const TValue *tafl_metamethod(Table *metatable, TMS event, TString *name) {
  const TValue *method = tafl_get_name(metatable, name);
  return l_likely(!notm(method)) ? method : luaT_gettm(metatable, event, name);
}

/* Entities and variables are light userdata. */
static inline const TValue *tafl_metamethod_of(lua_State *L, const TValue *subject, TMS event) {
  Table *metatable = ttislightuserdata(subject) ? G(L)->mt[LUA_TLIGHTUSERDATA] : NULL;
  return metatable ? tafl_get_name(metatable, G(L)->tmname[event]) : luaT_gettmbyobj(L, subject, event);
}

static inline int tafl_is_bare(const Table *table) { return isdummy(table) && table->array == NULL; }

/* For a table that has no nodes yet. */
static inline void tafl_give_nodes(lua_State *L, Table *table, unsigned int wanted) {
  int index, log_size = 0;
  Node *nodes;
  while ((1u << log_size) < wanted) log_size++;
  nodes = luaM_newvector(L, 1u << log_size, Node);
  for (index = 0; index < 1 << log_size; index++) {
    gnext(nodes + index) = 0;
    setnilkey(nodes + index);
    setempty(gval(nodes + index));
  }
  table->node = nodes;
  table->lsizenode = cast_byte(log_size);
  table->lastfree = nodes + (1 << log_size);
}

/* For a table whose `alimit` is the size of its array. */
static inline void tafl_grow_array(lua_State *L, Table *table, unsigned int size) {
  unsigned int index;
  TValue *array = luaM_reallocvector(L, table->array, table->alimit, size, TValue);
  if (l_unlikely(array == NULL)) luaM_error(L);
  for (index = table->alimit; index < size; index++) setempty(array + index);
  table->array = array;
  table->alimit = size;
}

#define TAFL_SMALL_TABLE 1024

static void tafl_resize(lua_State *L, Table *table, unsigned int items, unsigned int names) {
  if (!tafl_is_bare(table) || items > TAFL_SMALL_TABLE || names > TAFL_SMALL_TABLE) {
    luaH_resize(L, table, items, names);
    return;
  }
  if (names > 0) tafl_give_nodes(L, table, names);
  if (items > 0) tafl_grow_array(L, table, items);
}

/* Lua would count all keys, and find that the array must grow to the next power of two. */
static int tafl_append(lua_State *L, Table *table, lua_Integer position, TValue *value) {
  unsigned int index, size = 1, count;
  if (!isdummy(table) || ttisnil(value)) return 0;
  count = luaH_realasize(table);
  if (position != (lua_Integer)count + 1 || count >= TAFL_SMALL_TABLE) return 0;
  for (index = 0; index < count; index++)
    if (isempty(table->array + index)) return 0;
  while (size <= count) size *= 2;
  table->alimit = count;
  setrealasize(table);
  tafl_grow_array(L, table, size);
  setobj2t(L, table->array + count, value);
  return 1;
}

static inline void tafl_finish_set(lua_State *L, Table *table, const TValue *key, const TValue *slot, TValue *value) {
  if (!isabstkey(slot)) {
    setobj2t(L, cast(TValue *, slot), value);
  } else if (ttisshrstring(key) && !ttisnil(value) && !isdummy(table) &&
             isempty(gval(tafl_main_node(table, tsvalue(key))))) {
    Node *node = tafl_main_node(table, tsvalue(key));
    setnodekey(L, node, key);
    luaC_barrierback(L, obj2gco(table), key);
    setobj2t(L, gval(node), value);
  } else if (!(ttisinteger(key) && tafl_append(L, table, ivalue(key), value))) {
    luaH_finishset(L, table, key, slot, value);
  }
}

/* Calls. */

static inline void tafl_open_frame(lua_State *L, CallInfo *frame, StkId function, int wanted, int status, StkId top) {
  frame->func.p = function;
  frame->nresults = (short)wanted;
  frame->callstatus = (unsigned short)status;
  frame->top.p = top;
  L->ci = frame;
}

/* Returns whether it has made the call. */
static inline int tafl_call_c(lua_State *L, StkId function, int wanted) {
  CallInfo *frame = L->ci->next;
  lua_CFunction body;
  int count;
  if (ttisCclosure(s2v(function)))
    body = clCvalue(s2v(function))->f;
  else if (ttislcf(s2v(function)))
    body = fvalue(s2v(function));
  else
    return 0;
  if (l_unlikely(frame == NULL || L->hookmask || L->stack_last.p - L->top.p <= LUA_MINSTACK)) return 0;
  tafl_open_frame(L, frame, function, wanted, CIST_C, L->top.p + LUA_MINSTACK);
  count = body(L);
  if (l_likely(count == 1 && frame->nresults == 1)) {
    setobjs2s(L, frame->func.p, L->top.p - 1);
    L->top.p = frame->func.p + 1;
    L->ci = frame->previous;
  } else {
    luaD_poscall(L, frame, count);
  }
  return 1;
}

static inline CallInfo *tafl_precall(lua_State *L, StkId function, int wanted) {
  if (ttisLclosure(s2v(function))) {
    Proto *body = clLvalue(s2v(function))->p;
    CallInfo *frame = L->ci->next;
    if (l_likely(frame != NULL && L->stack_last.p - L->top.p > body->maxstacksize)) {
      tafl_open_frame(L, frame, function, wanted, 0, function + 1 + body->maxstacksize);
      frame->u.l.savedpc = body->code;
      while (L->top.p <= function + body->numparams) setnilvalue(s2v(L->top.p++));
      return frame;
    }
  } else if (tafl_call_c(L, function, wanted)) {
    return NULL;
  }
  return luaD_precall(L, function, wanted);
}

/* Reading a field of an entity, a variable or a property. */
static void tafl_call_reader(lua_State *L, const TValue *reader, const TValue *subject, const TValue *key, StkId to) {
  StkId function = L->top.p;
  ptrdiff_t position = savestack(L, to);
  int is_done = 0;
  if (ttisCclosure(reader) && getCcalls(L) + 1 < LUAI_MAXCCALLS) {
    setobj2s(L, function, reader);
    setobj2s(L, function + 1, subject);
    setobj2s(L, function + 2, key);
    L->top.p += 3;
    L->nCcalls++;
    is_done = tafl_call_c(L, function, 1);
    L->nCcalls--;
  }
  if (is_done) {
    L->top.p--;
    setobjs2s(L, restorestack(L, position), L->top.p);
  } else {
    L->top.p = function;
    luaT_callTMres(L, reader, subject, key, to);
  }
}

/* One round of a generic `for`, whose function and two arguments are on top of the stack. */
static inline void tafl_iterate(lua_State *L, StkId function, int wanted) {
  TValue *step = s2v(function), *list = s2v(function + 1), *last = s2v(function + 2);
  if (ttislcf(step) && fvalue(step) == tafl_ipairs_step && ttistable(list) && ttisinteger(last) && wanted <= 2) {
    Table *table = hvalue(list);
    lua_Unsigned done = l_castS2U(ivalue(last));
    if (done < table->alimit && !isempty(table->array + done)) {
      setivalue(step, l_castU2S(done + 1));
      setobj2s(L, function + 1, table->array + done);
      L->top.p = function + wanted;
      return;
    }
  }
  luaD_call(L, function, wanted);
}

#include "debugging.h"
#include "direct.h"

#define luaH_get tafl_get
#define luaH_getshortstr tafl_get_name
#define luaH_getstr tafl_get_string
#define luaH_resize tafl_resize
#define luaH_finishset tafl_finish_set
#define luaD_precall tafl_precall
#define luaD_call tafl_iterate
#define luaT_gettm tafl_metamethod
#define luaT_gettmbyobj tafl_metamethod_of
#define luaT_callTMres tafl_call_reader
#endif

#endif
