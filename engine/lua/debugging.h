/* What src/debugging.rs calls: answers that Lua's debug interface has only slowly, or not at all. Part of quick.h. */

/* The name of the running function's chunk, as an address; NULL for a C function. */
const void *tafl_running_chunk(lua_State *L) { return isLua(L->ci) ? ci_func(L->ci)->p->source : NULL; }

const void *tafl_running_function(lua_State *L) { return isLua(L->ci) ? ci_func(L->ci) : NULL; }

/* A tail call counts as a call, so that it can be stepped over. Counting ends at `most`. */
int tafl_call_depth(lua_State *L, int of_caller, int most) {
  const CallInfo *frame;
  int depth = 0;
  for (frame = of_caller ? L->ci->previous : L->ci; frame != &L->base_ci && depth < most; frame = frame->previous)
    depth += frame->callstatus & CIST_TAIL ? 2 : 1;
  return depth;
}

typedef struct {
  int stride, count, events, is_allowed;
} TaflHookState;

/* Within a hook Lua calls no other, so code that a hook runs would be under no budget without this. */
void tafl_swap_hook_state(lua_State *L, TaflHookState *other) {
  TaflHookState own = {L->basehookcount, L->hookcount, L->hookmask, L->allowhook};
  L->basehookcount = other->stride;
  L->hookcount = other->count;
  L->hookmask = other->events;
  L->allowhook = cast_byte(other->is_allowed);
  *other = own;
}

typedef void (*TaflNoteLine)(void *lines, int line, int is_in_function);

/* The others are taken along by their neighbours, or jumped over, so a line that has only those is never reported. */
static int tafl_is_fetched(Instruction instruction) {
  OpCode code = TAFL_DECODE(instruction);
  return code != OP_JMP && code != OP_EXTRAARG && code != OP_VARARGPREP && code != OP_TFORCALL && code != OP_TFORLOOP &&
         !testMMMode(code);
}

static void tafl_note_lines_of(const Proto *body, int is_in_function, TaflNoteLine note, void *lines) {
  int index;
  /* The last instruction is the return that the compiler adds. */
  for (index = 0; index < body->sizecode - 1; index++)
    if (tafl_is_fetched(body->code[index])) note(lines, luaG_getfuncline(body, index), is_in_function);
  for (index = 0; index < body->sizep; index++) tafl_note_lines_of(body->p[index], 1, note, lines);
}

/* Tells the line of each instruction of the Lua function on top of the stack, and of the functions in it. */
void tafl_note_lines(lua_State *L, TaflNoteLine note, void *lines) {
  tafl_note_lines_of(clLvalue(s2v(L->top.p - 1))->p, 0, note, lines);
}
