/* The papers of a Kriegsspiel. Each is made from one viewpoint's table, and from nothing else. */

#pragma once

#include "battle/lu-debrief.h"
#include "paper/lu-blocks.h"

typedef struct
{
  const LuBattle *battle;
  GArray *stages; /* LuStage */
  LuViewpoint viewpoint;
  LuBackdrop *scan; /* or NULL */
} LuDossier;

/* The Ideas, the detachment, its orders and its map, as at the commencement (KS-1). The umpire's
 * has the General Idea alone, to be read to all. */
GArray *lu_dossier_make_briefing (const LuDossier *self);

/* For one page of @size. The troops are listed under it, if they all fit. */
GArray *lu_dossier_make_map (const LuDossier *self, LuVec size);

/* The news from stage @first on, and how things now stand. */
GArray *lu_dossier_make_slip (const LuDossier *self, guint first);

/* The first stage of the latest news that the viewpoint has. */
guint lu_dossier_find_news (const LuDossier *self);

GArray *lu_dossier_make_returns (const LuDossier *self);

/* lu-staff-report.c. The umpire's is the debrief, with the truth beside what each side believed. It
 * fails only if it is cancelled. */
GArray *lu_dossier_make_report (const LuDossier *self, LuProgress *progress, GError **error);

/* lu-csv.c: a row for each body, and for each loss. */
GBytes *lu_exercise_to_csv (const LuTable *table);

/* What the papers share. */

LuTable *lu_dossier_dup_table (const LuDossier *self, guint stage);
LuTable *lu_dossier_dup_present (const LuDossier *self);

/* The title, and under it @subject, which may have a {name} and a {time}. */
GArray *lu_blocks_new_headed (const LuTable *table, const char *subject);

void lu_blocks_add_ideas (GArray *blocks, const LuTable *table);
void lu_blocks_add_losses (GArray *blocks, const LuTable *table);

/* These add nothing if there is nothing to list. */
void lu_blocks_add_forces (GArray *blocks, const LuBook *book, const LuTable *table);
void lu_blocks_add_contacts (GArray *blocks, const LuTable *table);
void lu_blocks_add_news (GArray *blocks, const LuTable *table, GArray *news);

/* The part from @low to @high, in a picture at most @room pixels large. */
LuDrawing *
lu_dossier_draw (const LuDossier *self, const LuTable *table, LuVec low, LuVec high, LuVec room);

char *lu_dossier_dup_key (const LuTable *table);
