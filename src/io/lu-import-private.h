#pragma once

#include "io/lu-cells.h"
#include "io/lu-import.h"

typedef enum
{
  LU_COLUMN_SIDE,
  LU_COLUMN_KIND,
  LU_COLUMN_NAME,
  LU_COLUMN_X,
  LU_COLUMN_Y,
  LU_COLUMN_COUNT,
  LU_COLUMN_BODY,
  LU_COLUMN_FACING,
  LU_COLUMN_COMMAND,
} LuColumn;

#define LU_N_COLUMNS 9

/* A file's rows, and what its headings say of them. */
typedef struct
{
  GArray *records; /* LuRecord */
  const LuRecord *headings;
  const LuRecord *first; /* after them, which may be the end */
  char separator;
  int columns[LU_N_COLUMNS];       /* -1 for one that is missing */
  const char *units[LU_N_COLUMNS]; /* of bare numbers, as a length's suffix; or NULL */
  char decimal;                    /* the mark that its lengths show, or 0 if that is unclear */
} LuLayout;

/* What a row does not give is NULL, LU_NOT_GIVEN or LU_NOWHERE. The strings are the record's. */
typedef struct
{
  int side, kind, count;
  const char *name, *body, *command;
  LuPoint at;
  LuHeading facing;
} LuRow;

/* lu-import-columns.c. If this fails, the headings are set only if they are at fault. */
gboolean lu_layout_init (LuLayout *self, const char *text, GError **error);
void lu_layout_clear (LuLayout *self);
void lu_layout_list_unread (const LuLayout *self, GPtrArray *headings);

/* Whether @record is the headings again, a comment or a total. */
gboolean lu_layout_passes_over (const LuLayout *self, const LuRecord *record);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LuLayout, lu_layout_clear)

/* lu-import-rows.c */
gboolean lu_row_read (LuRow *self,
                      const LuLayout *layout,
                      const LuRecord *record,
                      const LuTable *table,
                      GError **error);
