/* libFuzzer's way in to the target LU_FUZZ_TARGET. */
#include "fuzzer.h"

#include "lu-fuzz.h"

/* GLib abandons its table of interned strings whenever that grows, and makes the first as it loads.
 * Leaks are looked for everywhere else. */
static void (*const before_loading) (void)
    __attribute__ ((section (".preinit_array"), used)) = __lsan_disable;

const char *
__wrap_g_intern_string (const char *string)
{
  const char *interned;

  __lsan_disable ();
  interned = __real_g_intern_string (string);
  __lsan_enable ();
  return interned;
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  __lsan_enable ();
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  LU_FUZZ_TARGET (input);
  return 0;
}

/* A changed byte seldom leaves an order readable, so a third of the changes are to a whole number.
 */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t most, unsigned int seed)
{
  static const char *const numbers[] = { "0",       "1",      "2",       "7",       "12",
                                         "20",      "40",     "1000",    "-1",      "0.00001",
                                         "1000000", "270000", "9999999", "-9999999" };
  const char *number = numbers[seed / 3 % G_N_ELEMENTS (numbers)];
  size_t length = strlen (number);
  size_t start = seed / 64 % (size + 1);
  size_t end;

  while (start < size && !g_ascii_isdigit (data[start]))
    start++;
  for (end = start; end < size && g_ascii_isdigit (data[end]);)
    end++;
  if (seed % 3 != 0 || end == start || size + length > most)
    return LLVMFuzzerMutate (data, size, most);
  memmove (data + start + length, data + end, size - end);
  for (size_t i = 0; i < length; i++)
    data[start + i] = number[i];
  return size + length - (end - start);
}

static size_t
find_line_start (const uint8_t *data, size_t at)
{
  while (at > 0 && data[at - 1] != '\n')
    at--;
  return at;
}

/* The first lines of one, and the last of the other. */
size_t
LLVMFuzzerCustomCrossOver (const uint8_t *first,
                           size_t first_size,
                           const uint8_t *second,
                           size_t second_size,
                           uint8_t *out,
                           size_t most,
                           unsigned int seed)
{
  size_t head = find_line_start (first, MIN (seed % (2 * first_size + 1), MIN (first_size, most)));
  size_t skipped = find_line_start (second, seed / 1024 % (second_size + 1));
  size_t tail = MIN (second_size - skipped, most - head);

  memcpy (out, first, head);
  memcpy (out + head, second + skipped, tail);
  return head + tail;
}
