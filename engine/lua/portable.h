/* Takes out of Lua whatever depends on the machine, the locale, addresses or the collector's timing. */
#ifndef TAFL_PORTABLE_H
#define TAFL_PORTABLE_H

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* These are in src/lib.rs. */
double tafl_power(double base, double exponent);
double tafl_printable(double number);
double tafl_read_number(const char *text, char **end);

#define luai_numpow(L, a, b) ((void)L, (b) == 2 ? (a) * (a) : tafl_power(a, b))
#define luai_makeseed(L) ((void)L, 0x7af1u)

#undef strcoll
#define strcoll(a, b) strcmp(a, b)

static inline int tafl_between(int c, int low, int high) { return c >= low && c <= high; }
static inline int tafl_upper(int c) { return tafl_between(c, 'a', 'z') ? c - 'a' + 'A' : c; }
static inline int tafl_lower(int c) { return tafl_between(c, 'A', 'Z') ? c - 'A' + 'a' : c; }
static inline int tafl_is_letter(int c) { return tafl_between(tafl_upper(c), 'A', 'Z'); }
static inline int tafl_is_letter_or_digit(int c) { return tafl_is_letter(c) || tafl_between(c, '0', '9'); }
static inline int tafl_is_control(int c) { return c < ' ' || c == 127; }

#undef toupper
#undef tolower
#undef isalpha
#undef isalnum
#undef iscntrl
#define toupper(c) tafl_upper(c)
#define tolower(c) tafl_lower(c)
#define isalpha(c) tafl_is_letter(c)
#define isalnum(c) tafl_is_letter_or_digit(c)
#define iscntrl(c) tafl_is_control(c)

#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'

/* Without lua_strx2number, Lua reads hexadecimal numbers itself. */
#undef lua_str2number
#undef lua_strx2number
#define lua_str2number(text, end) tafl_read_number(text, end)

/* In a printed float, whatever is no letter, digit, sign or space is the locale's decimal mark. */
static inline int tafl_use_point(char *text) {
  char *to = text;
  const char *from;
  for (from = text; *from; from++) {
    if (tafl_is_letter_or_digit(*from) || strchr("+- ", *from))
      *to++ = *from;
    else if (to == text || to[-1] != '.')
      *to++ = '.';
  }
  *to = 0;
  return (int)(to - text);
}

/* Lua prints one value at a time, and its format ends with the conversion. */
static inline int tafl_print(char *text, size_t size, const char *format, ...) {
  int length;
  va_list value;
  va_start(value, format);
  if (strchr("aAeEfFgG", format[strlen(format) - 1])) {
    snprintf(text, size, format, tafl_printable(va_arg(value, double)));
    length = tafl_use_point(text);
  } else {
    length = vsnprintf(text, size, format, value);
  }
  va_end(value);
  return length;
}

#undef l_sprintf
#define l_sprintf(text, size, format, value) tafl_print(text, size, format, value)

/* The collector calls strchr only to read `__mode`. It finds nothing there, so no table is weak. */
#if defined(lgc_c)
#undef strchr
#define strchr(text, c) ((void)(text), (const char *)0)
#endif

#endif
