/* A temporary folder, which is removed with all that is in it. */
#pragma once

#include <glib.h>

typedef struct
{
  char *path;
} LuScratch;

LuScratch *lu_scratch_new (void);
void lu_scratch_free (LuScratch *self);

char *lu_scratch_dup_path (const LuScratch *self, const char *name);
char *lu_scratch_read (const LuScratch *self, const char *name);
void lu_scratch_write (const LuScratch *self, const char *name, const char *text);
gboolean lu_scratch_has (const LuScratch *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuScratch, lu_scratch_free)
