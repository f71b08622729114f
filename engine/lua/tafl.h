/* Lua's `lua.h` includes this in each of its files. */
#include "portable.h"
#include "quick.h"
