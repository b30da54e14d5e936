/* What passes between a fuzzer and its runtime, which has no headers for C. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t most, unsigned int seed);
size_t LLVMFuzzerCustomCrossOver (const uint8_t *first,
                                  size_t first_size,
                                  const uint8_t *second,
                                  size_t second_size,
                                  uint8_t *out,
                                  size_t most,
                                  unsigned int seed);

/* NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer and the linker choose these names. */
void __lsan_disable (void);
void __lsan_enable (void);
const char *__real_g_intern_string (const char *string);
const char *__wrap_g_intern_string (const char *string);
/* NOLINTEND(bugprone-reserved-identifier) */
