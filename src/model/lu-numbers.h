/* A battle's named numbers: the rule book's, the figures' sizes and the gun's. Each owner
 * describes its own in an array of LuNumberSpec, and reads them into a struct of doubles. */
#pragma once

#include "base/lu-base.h"

typedef enum
{
  LU_NUMBER_LENGTH, /* inches */
  LU_NUMBER_COUNT,
  LU_NUMBER_POINTS, /* whole or half */
  LU_NUMBER_REAL,
  LU_NUMBER_CHOICE, /* the index of one of its choices */
} LuNumberKind;

/* An array of these ends with a NULL word. Logs store the index, so new ones go last. */
typedef struct
{
  const char *word;
  const char *label; /* untranslated */
} LuChoice;

/* An array of these ends with a NULL name. Names are stored in logs, and never change. */
typedef struct
{
  const char *name;
  LuNumberKind kind;
  gsize offset; /* of the double in the owner's struct */
  double standard, least, most;
  const char *label,
      *clause; /* for the form of house rules; untranslated, and either may be NULL */
  const LuChoice *choices;
} LuNumberSpec;

/* Immutable and shared. NULL is the empty set. */
typedef struct LuNumbers LuNumbers;

LuNumbers *lu_numbers_ref (LuNumbers *self);
void lu_numbers_unref (LuNumbers *self);

/* A new set: @self with one number changed. */
LuNumbers *lu_numbers_with (const LuNumbers *self, const char *name, double value);

/* Puts such a set in the place of the one at @numbers. */
void lu_numbers_set (LuNumbers **numbers, const char *name, double value);

double lu_numbers_get (const LuNumbers *self, const LuNumberSpec *spec);

/* Fills the struct at @values. A number that was never set has its standard value. */
void lu_numbers_read (const LuNumbers *self, const LuNumberSpec *specs, gpointer values);

const LuNumberSpec *lu_number_spec_find (const LuNumberSpec *specs, const char *name);
gboolean lu_number_spec_check (const LuNumberSpec *spec, double value, GError **error);

/* The value of the choice that @word names. */
gboolean
lu_number_spec_choose (const LuNumberSpec *spec, const char *word, double *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuNumbers, lu_numbers_unref)
