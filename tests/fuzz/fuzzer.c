/* libFuzzer's way in to the target LU_FUZZ_TARGET. */
#include "lu-fuzz.h"

#include <sanitizer/lsan_interface.h>
#include <stdint.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
const char *__real_g_intern_string (const char *string);
const char *__wrap_g_intern_string (const char *string);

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
