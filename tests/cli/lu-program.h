/* Runs the real little-umpire-cli, which LU_CLI names, in a scratch folder. */
#pragma once

#include "lu-expect.h"
#include "lu-scratch.h"

#include <gio/gio.h>

typedef struct
{
  LuScratch *scratch;
  char *out, *err; /* of the last run */
} LuProgram;

/* The folder has an empty battle called battle.xml. */
LuProgram *lu_program_new (void);
void lu_program_free (LuProgram *self);

/* With pipes to all three streams. @command is split as a shell would. */
GSubprocess *lu_program_start (const LuProgram *self, const char *command);

/* Runs @command to its end, which must be with @status. @input may be NULL. */
#define lu_program_run(self, status, command, input)                                               \
  lu_program_run_at (G_STRLOC, self, status, command, input)

/* What "show battle.xml --json" says, in the claims of lu_assert_json(). */
#define lu_program_assert_shows(self, ...)                                                         \
  lu_program_expect_shows (G_STRLOC, self, LU_LIST (__VA_ARGS__))

/* For the macros above. @where is the place that a failure blames. */
void lu_program_run_at (const char *where,
                        LuProgram *self,
                        int status,
                        const char *command,
                        const char *input);
void lu_program_expect_shows (const char *where, LuProgram *self, const char *const *claims);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuProgram, lu_program_free)
