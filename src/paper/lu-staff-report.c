/* The debrief of a Kriegsspiel, or one room's account of it. */

#include "base/lu-locale.h"
#include "paper/lu-staff-papers.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "battle/lu-knowledge.h"
#include "draw/lu-exercise-scene.h"
#include "draw/lu-field-scene.h"

/* Pixels. */
#define WHOLE ((LuVec){ 720, 520 })
#define WIDE ((LuVec){ 720, 400 })
#define NARROW ((LuVec){ 357, 340 })

static char *
dup_caption (const LuTable *table, const LuDrawing *drawing)
{
  g_autofree char *square =
      lu_length_format_long (lu_table_choose_grid (table, drawing->view.scale), table->unit);

  return g_strdup_printf (
      table->exercise->viewpoint.partial ? _ ("Grid: %s") : _ ("The truth. Grid: %s"), square);
}

static void
add_beliefs (const LuDossier *self,
             GArray *blocks,
             LuTable *const beliefs[LU_N_SIDES],
             const LuVec bounds[2])
{
  LuDrawing *pair = lu_dossier_draw (self, beliefs[LU_SIDE_RED], bounds[0], bounds[1], NARROW);

  pair->beside = lu_dossier_draw (self, beliefs[LU_SIDE_BLUE], bounds[0], bounds[1], NARROW);
  lu_blocks_take (
      blocks, LU_BLOCK_DRAWING,
      g_strdup_printf (
          _ ("What %s believed, on the left, and what %s did, on the right."),
          lu_viewpoint_get_name (beliefs[LU_SIDE_RED]->exercise->viewpoint, beliefs[LU_SIDE_RED]),
          lu_viewpoint_get_name (beliefs[LU_SIDE_BLUE]->exercise->viewpoint,
                                 beliefs[LU_SIDE_BLUE])))
      ->drawing = pair;
}

static void
add_maps (const LuDossier *self, GArray *blocks, const LuTable *table)
{
  gboolean is_truth = !self->viewpoint.partial;
  g_autoptr (LuTable) red = is_truth ? lu_table_dup_view (table, self->battle->book,
                                                          (LuViewpoint){ NULL, LU_SIDE_RED, TRUE })
                                     : NULL;
  g_autoptr (LuTable) blue =
      is_truth
          ? lu_table_dup_view (table, self->battle->book, (LuViewpoint){ NULL, LU_SIDE_BLUE, TRUE })
          : NULL;
  LuDrawing *drawing;
  LuBlock *block;
  LuVec bounds[2];

  lu_tables_find_troops ((const LuTable *[]){ table, red, blue, NULL }, bounds);
  drawing = lu_dossier_draw (self, table, bounds[0], bounds[1], WIDE);
  block = lu_blocks_take (blocks, LU_BLOCK_DRAWING, dup_caption (table, drawing));
  block->drawing = drawing;
  block->leads = is_truth;
  if (is_truth)
    add_beliefs (self, blocks, (LuTable *[]){ red, blue }, bounds);
}

/* They were written for the umpire's own use, and are in no side's account. */
static void
add_notes (const LuDossier *self, GArray *blocks)
{
  gboolean headed = FALSE;

  LU_FOREACH (const LuLine, line, self->battle->lines)
    LU_FOREACH (const LuEvent, event, line->entry->events)
      if (event->type == LU_EVENT_NOTE && !line->struck)
        {
          const char *text = lu_locale_translate_stock (event->text);

          if (!headed)
            lu_blocks_add (blocks, LU_BLOCK_HEADING, _ ("The umpire’s remarks"));
          headed = TRUE;
          lu_blocks_take (blocks, LU_BLOCK_ASIDE,
                          line->move > 0 ? g_strdup_printf (_ ("Move %d: %s"), line->move, text)
                                         : g_strdup (text));
        }
}

static void
add_front (const LuDossier *self, GArray *blocks, const LuTable *present)
{
  g_autoptr (LuTable) first = lu_dossier_dup_table (self, 0);
  g_autoptr (GArray) news = lu_table_list_news (first, self->battle->book, -1);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (present->players[side] != NULL)
      lu_blocks_take (blocks, LU_BLOCK_TEXT,
                      g_strdup_printf (_ ("%s was played by %s."),
                                       lu_table_get_side_name (present, side),
                                       present->players[side]));
  lu_blocks_add_ideas (blocks, present);
  lu_blocks_take (blocks, LU_BLOCK_HEADING,
                  lu_stage_dup_title (&g_array_index (self->stages, LuStage, 0)));
  lu_blocks_take (blocks, LU_BLOCK_DRAWING, lu_dossier_dup_key (first))->drawing =
      lu_dossier_draw (self, first, (LuVec){ 0, 0 }, lu_country_size (first->country), WHOLE);
  lu_blocks_add_forces (blocks, self->battle->book, first);
  if (news->len > 0)
    lu_blocks_add (blocks, LU_BLOCK_SUBHEADING, _ ("Orders and news"));
  lu_blocks_add_news (blocks, first, news);
}

/* A move with no news is passed over, unless it is the last. */
static void
add_stage (const LuDossier *self, GArray *blocks, guint index)
{
  const LuStage *stage = &g_array_index (self->stages, LuStage, index);
  g_autoptr (LuTable) table = lu_dossier_dup_table (self, index);
  g_autoptr (GArray) news = lu_table_list_news (table, self->battle->book, stage->after);

  if (news->len == 0 && index + 1 < self->stages->len)
    return;
  lu_blocks_take (blocks, LU_BLOCK_HEADING, lu_stage_dup_title (stage));
  add_maps (self, blocks, table);
  lu_blocks_add_news (blocks, table, news);
}

GArray *
lu_dossier_make_report (const LuDossier *self, LuProgress *progress, GError **error)
{
  g_autoptr (LuTable) present = lu_dossier_dup_present (self);
  g_autoptr (GArray) blocks = lu_blocks_new_headed (
      present, self->viewpoint.partial ? _ ("The exercise as {name} knew it, up to {time}")
                                       : _ ("The debrief of the exercise, up to {time}"));

  add_front (self, blocks, present);
  for (guint i = 1; i < self->stages->len; i++)
    {
      add_stage (self, blocks, i);
      if (!lu_progress_step (progress, i + 1, self->stages->len, error))
        return NULL;
    }
  lu_blocks_take (blocks, LU_BLOCK_HEADING,
                  present->result != LU_RESULT_NONE
                      ? lu_account_of_result (present, present->result)
                      : g_strdup (_ ("How things stand")));
  lu_blocks_add_losses (blocks, present);
  if (!self->viewpoint.partial)
    add_notes (self, blocks);
  return g_steal_pointer (&blocks);
}
