/* Reads batches of photographs on another thread, one batch after another.
 *
 * "developed" (LuBatch *batch): it is done, and is freed afterwards.
 * "progressed": lu_darkroom_get_progress() has changed. */
#pragma once

#include "app/lu-session.h"
#include "survey/lu-reading.h"

#define LU_TYPE_DARKROOM (lu_darkroom_get_type ())

G_DECLARE_FINAL_TYPE (LuDarkroom, lu_darkroom, LU, DARKROOM, GObject)

typedef enum
{
  LU_ERRAND_READ,    /* by its marks, or else by hand */
  LU_ERRAND_BY_HAND, /* whatever marks it has */
  LU_ERRAND_UNASKED, /* by its marks only, since nobody is waiting for it */
} LuErrand;

typedef struct
{
  char *name;
  char *path;    /* or NULL */
  GBytes *bytes; /* if there is no path */

  /* If it must be marked by hand. */
  GdkPixbuf *picture;
  char *reason; /* or NULL */
} LuNegative;

typedef struct
{
  LuErrand errand;
  GPtrArray *negatives; /* LuNegative */

  GPtrArray *readings; /* LuReading */
  GError *error;       /* for which the whole batch is to be dropped */

  /*< private >*/
  GArray *deck;
  LuTable *table;
  LuProgress progress;
} LuBatch;

void lu_negative_free (LuNegative *self);

LuBatch *lu_batch_new (LuErrand errand);
void lu_batch_add_file (LuBatch *self, const char *path);
void lu_batch_add_bytes (LuBatch *self, const char *name, GBytes *bytes);

LuDarkroom *lu_darkroom_new (LuSession *session);
void lu_darkroom_take (LuDarkroom *self, LuBatch *batch);

/* Drops every batch, and tells of none. */
void lu_darkroom_stop (LuDarkroom *self);

/* From 0 to 1, or negative while it is idle. */
double lu_darkroom_get_progress (LuDarkroom *self);
