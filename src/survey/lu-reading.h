/* One photograph, tied to the floor by its marks or by hand, with the cards that it shows. */
#pragma once

#include "document/lu-progress.h"
#include "survey/lu-deck.h"
#include "survey/lu-picture.h"

/* The card of a body or a gun, as it was found. In inches. */
typedef struct
{
  const char *name; /* interned */
  LuVec tip;
  LuHeading facing;
  double error;
} LuFind;

/* It is shared, and never changes. */
typedef struct
{
  char *name;   /* of the file that was brought, for messages */
  GBytes *jpeg; /* the copy to keep */
  char *file;   /* what the log will call that */
  GArray *pins; /* LuPin, in per cent */
  double lens;

  GArray *finds;    /* LuFind */
  guint n_marks;    /* 0 if it was pinned by hand */
  double misfit;    /* inches between the worst mark and its point */
  GPtrArray *notes; /* sentences on what was passed over */
} LuReading;

/* This takes a second or so, and may run on any thread. The error begins with @name; it is
 * LU_ERROR_TOO_FEW if the picture can still be pinned by hand. */
LuReading *lu_reading_new (GdkPixbuf *picture,
                           const char *name,
                           GArray *deck,
                           const LuTable *table,
                           LuProgress *progress,
                           GError **error);

/* The LuPin are in per cent. The cards are not looked for. */
LuReading *
lu_reading_new_pinned (GdkPixbuf *picture, const char *name, GArray *pins, GError **error);

LuReading *lu_reading_ref (LuReading *self);
void lu_reading_unref (LuReading *self);

/* An array that owns them. */
GPtrArray *lu_readings_new (void);

/* Photographs that are brought together must not show one card in two places. */
gboolean lu_readings_check (GPtrArray *readings, const LuTable *table, GError **error);

/* The LuFind of all: of several that agree the best, and otherwise the latest. */
GArray *lu_readings_merge (GPtrArray *readings);

/* Writes the copy beside the battle's @log. */
gboolean lu_reading_keep (const LuReading *self, const char *log, GError **error);

/* Its name, and how well its marks fit. */
char *lu_reading_describe (const LuReading *self, LuUnit unit);

/* The order that lays it under the field. */
char *lu_reading_dup_order (const LuReading *self, const LuTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuReading, lu_reading_unref)
