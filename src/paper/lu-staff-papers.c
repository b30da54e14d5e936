#include "paper/lu-staff-papers.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "battle/lu-knowledge.h"
#include "battle/lu-staff-words.h"
#include "draw/lu-exercise-scene.h"

/* Pixels. */
#define MAP_WIDTH 720.0
#define BRIEFING_HEIGHT 560.0

LuTable *
lu_dossier_dup_table (const LuDossier *self, guint stage)
{
  return lu_table_dup_view (g_array_index (self->stages, LuStage, stage).table, self->battle->book,
                            self->viewpoint);
}

LuTable *
lu_dossier_dup_present (const LuDossier *self)
{
  return lu_dossier_dup_table (self, self->stages->len - 1);
}

GArray *
lu_blocks_new_headed (const LuTable *table, const char *subject)
{
  GArray *blocks = lu_blocks_new ();
  g_autofree char *time = lu_time_format (table->exercise->now);

  lu_blocks_take (blocks, LU_BLOCK_TITLE, lu_account_of_title (table));
  lu_blocks_take (blocks, LU_BLOCK_SUBTITLE,
                  lu_text_fill (subject, "name",
                                lu_viewpoint_get_name (table->exercise->viewpoint, table), "time",
                                time, NULL));
  return blocks;
}

/* Takes @heading. */
static void
add_idea (GArray *blocks, char *heading, const char *idea)
{
  g_autofree char *taken = heading;
  g_auto (GStrv) paragraphs =
      idea != NULL ? g_strsplit (lu_locale_translate_stock (idea), LU_PARAGRAPH, -1) : NULL;

  if (idea == NULL)
    return;
  lu_blocks_add (blocks, LU_BLOCK_HEADING, taken);
  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
    lu_blocks_add (blocks, LU_BLOCK_TEXT, *paragraph);
}

void
lu_blocks_add_ideas (GArray *blocks, const LuTable *table)
{
  add_idea (blocks, g_strdup (_ ("General Idea")), table->exercise->ideas[LU_IDEA_GENERAL]);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    add_idea (blocks,
              g_strdup_printf (_ ("Special Idea for %s"), lu_table_get_side_name (table, side)),
              table->exercise->ideas[side]);
}

static LuLedger *
add_ledger (GArray *blocks, const char *const *heads, guint32 wordy)
{
  LuLedger *ledger = lu_ledger_new (g_strv_length ((GStrv) heads), 1, wordy);

  for (; *heads != NULL; heads++)
    lu_ledger_add (ledger, *heads);
  return lu_blocks_add (blocks, LU_BLOCK_LEDGER, "")->ledger = ledger;
}

static void
add_chain_of_command (GArray *blocks, const LuTable *table, LuSide side)
{
  g_autoptr (GString) text = g_string_new (NULL);

  LU_FOREACH (const LuLeader, leader, table->exercise->leaders)
    if (leader->side == side)
      {
        g_autofree char *sentence =
            leader->superior != NULL
                ? g_strdup_printf (_ ("%s is a leader under %s."), leader->name, leader->superior)
                : g_strdup_printf (_ ("%s commands."), leader->name);

        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
      }
  if (text->len > 0)
    lu_blocks_add (blocks, LU_BLOCK_TEXT, text->str);
}

static void
add_force (GArray *blocks, const LuBook *book, const LuTable *table, LuSide side)
{
  const char *leader_of_view = table->move > 0 ? table->exercise->viewpoint.leader : NULL;
  LuLedger *ledger = NULL;

  LU_FOREACH (const LuBody, body, table->exercise->bodies)
    if (body->side == side)
      {
        const char *leader = lu_exercise_get_handler (table->exercise, body);

        if (ledger == NULL)
          {
            lu_blocks_take (
                blocks, LU_BLOCK_SUBHEADING,
                g_strdup_printf (_ ("%s’s troops"), leader_of_view != NULL
                                                        ? leader_of_view
                                                        : lu_table_get_side_name (table, side)));
            if (table->exercise->now == table->exercise->move_began && table->move <= 1)
              add_chain_of_command (blocks, table, side);
            ledger =
                add_ledger (blocks,
                            (const char *[]){ _ ("Body"), _ ("Leader"), _ ("Size"), _ ("Strength"),
                                              C_ ("whereabouts", "Place"), _ ("State"), NULL },
                            G_MAXUINT32);
          }
        lu_ledger_add (ledger, body->name);
        lu_ledger_add (ledger, leader != NULL ? leader : "");
        lu_ledger_take (ledger, lu_words_of_size (body));
        lu_ledger_take (ledger, lu_words_of_strength (body->kind, body->strength, FALSE));
        lu_ledger_take (ledger, lu_words_of_place (table, lu_body_centre (body)));
        lu_ledger_take (ledger, lu_words_of_state (book, table, body));
      }
}

void
lu_blocks_add_forces (GArray *blocks, const LuBook *book, const LuTable *table)
{
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    add_force (blocks, book, table, side);
}

void
lu_blocks_add_contacts (GArray *blocks, const LuTable *table)
{
  for (int friendly = 1; friendly >= 0 && table->exercise->viewpoint.partial; friendly--)
    {
      gboolean headed = FALSE;

      LU_FOREACH (const LuContact, contact, table->exercise->contacts)
        if (contact->friendly == friendly)
          {
            if (!headed)
              lu_blocks_add (blocks, LU_BLOCK_SUBHEADING,
                             friendly ? _ ("Our other troops") : _ ("The enemy"));
            headed = TRUE;
            lu_blocks_take (blocks, LU_BLOCK_TEXT, lu_words_of_contact (table, contact));
          }
    }
}

void
lu_blocks_add_news (GArray *blocks, const LuTable *table, GArray *news)
{
  LuLedger *ledger =
      news->len > 0 ? add_ledger (blocks, (const char *[]){ _ ("Time"), _ ("What happened"), NULL },
                                  G_MAXUINT32)
                    : NULL;

  if (ledger == NULL)
    return;
  ledger->is_list = TRUE;
  LU_FOREACH (const LuNews, item, news)
    {
      lu_ledger_take (ledger, lu_time_format (item->time));
      lu_ledger_add (ledger, item->text);
    }
}

/* A picture @width inches wide that is centred there shows as little as it can beyond the map. */
static double
centre_on_field (double wanted, double width, const LuTable *table)
{
  double field = lu_country_size (table->country).x;

  return width >= field ? field / 2 : CLAMP (wanted, width / 2, field - width / 2);
}

/* The figures of the grid stand outside the field. */
LuDrawing *
lu_dossier_draw (const LuDossier *self, const LuTable *table, LuVec low, LuVec high, LuVec room)
{
  LuVec size = lu_vec_sub (high, low);
  double margin =
      room.x >= MAP_WIDTH && low.x <= 0 && low.y <= 0 ? LU_VIEW_MARGIN + LU_MAP_MARGIN : 0;
  double scale = MIN ((room.x - 2 * margin) / size.x, (room.y - margin) / size.y);
  LuView view = { room.x, round (size.y * scale + margin), lu_vec_mix (low, high, 0.5), scale };
  LuDrawing *drawing;

  if (margin == 0)
    view.centre.x = centre_on_field (view.centre.x, room.x / scale, table);
  drawing = lu_drawing_new (lu_scene_new_for_exercise (table, scale, FALSE), &view);
  drawing->framed = margin == 0;
  drawing->field = lu_country_size (table->country);
  drawing->scan = self->scan != NULL ? lu_backdrop_ref (self->scan) : NULL;
  return drawing;
}

char *
lu_dossier_dup_key (const LuTable *table)
{
  return g_strdup_printf (_ ("North is up. %s is solid and %s open. Infantry are bars, cavalry "
                             "chevrons, and guns show their barrels. Arrows are routes and "
                             "black dashes fire; pale troops are where they were last seen."),
                          lu_table_get_side_name (table, LU_SIDE_RED),
                          lu_table_get_side_name (table, LU_SIDE_BLUE));
}

static LuBlock *
add_map (const LuDossier *self, GArray *blocks, const LuTable *table, double height)
{
  LuBlock *block = lu_blocks_take (blocks, LU_BLOCK_DRAWING, lu_dossier_dup_key (table));

  block->drawing = lu_dossier_draw (self, table, (LuVec){ 0, 0 }, lu_country_size (table->country),
                                    (LuVec){ MAP_WIDTH, height });
  return block;
}

GArray *
lu_dossier_make_briefing (const LuDossier *self)
{
  g_autoptr (LuTable) table = lu_dossier_dup_table (self, 0);
  g_autoptr (GArray) news = lu_table_list_news (table, self->battle->book, -1);
  GArray *blocks = lu_blocks_new_headed (
      table, self->viewpoint.partial
                 ? _ ("Briefing for {name} alone. The exercise commences at {time}.")
                 : _ ("To be read to all. The exercise commences at {time}."));

  if (!self->viewpoint.partial)
    {
      add_idea (blocks, g_strdup (_ ("General Idea")), table->exercise->ideas[LU_IDEA_GENERAL]);
      return blocks;
    }
  lu_blocks_add_ideas (blocks, table);
  lu_blocks_add_forces (blocks, self->battle->book, table);
  lu_blocks_add_contacts (blocks, table);
  if (news->len > 0)
    lu_blocks_add (blocks, LU_BLOCK_SUBHEADING, _ ("Orders and news"));
  lu_blocks_add_news (blocks, table, news);
  add_map (self, blocks, table, BRIEFING_HEIGHT);
  return blocks;
}

GArray *
lu_dossier_make_map (const LuDossier *self, LuVec size)
{
  g_autoptr (LuTable) table = lu_dossier_dup_present (self);
  GArray *blocks = lu_blocks_new_headed (
      table, self->viewpoint.partial ? _ ("The situation at {time}, as {name} knows it")
                                     : _ ("The situation at {time}, for the umpire alone"));
  LuVec room = lu_flow_get_room (size);
  double scale = room.x / MAP_WIDTH;
  double height = 0.92 * room.y - lu_flow_measure (blocks, size);
  guint bare;

  add_map (self, blocks, table, MAX (height, room.y / 2) / scale)->scale = scale;
  bare = blocks->len;
  lu_blocks_add_forces (blocks, self->battle->book, table);
  lu_blocks_add_contacts (blocks, table);
  if (lu_flow_measure (blocks, size) > room.y)
    g_array_set_size (blocks, bare);
  return blocks;
}

GArray *
lu_dossier_make_slip (const LuDossier *self, guint first)
{
  g_autoptr (LuTable) table = lu_dossier_dup_present (self);
  g_autoptr (GArray) news = lu_table_list_news (
      table, self->battle->book,
      g_array_index (self->stages, LuStage, MIN (first, self->stages->len - 1)).after);
  GArray *blocks = lu_blocks_new_headed (table, _ ("For {name}, at {time}"));

  if (news->len == 0)
    lu_blocks_add (blocks, LU_BLOCK_TEXT, _ ("There is no news."));
  lu_blocks_add_news (blocks, table, news);
  lu_blocks_add_forces (blocks, self->battle->book, table);
  lu_blocks_add_contacts (blocks, table);
  return blocks;
}

guint
lu_dossier_find_news (const LuDossier *self)
{
  g_autoptr (LuTable) table = lu_dossier_dup_present (self);
  g_autoptr (GArray) news = lu_table_list_news (table, self->battle->book, -1);
  guint stage = self->stages->len - 1;

  while (news->len > 0 && stage > 0
         && g_array_index (self->stages, LuStage, stage).after
                >= g_array_index (news, LuNews, news->len - 1).time)
    stage--;
  return stage;
}

GArray *
lu_dossier_make_returns (const LuDossier *self)
{
  g_autoptr (LuTable) table = lu_dossier_dup_present (self);
  GArray *blocks = lu_blocks_new_headed (
      table, self->viewpoint.partial ? _ ("Returns of strength at {time}, for {name}")
                                     : _ ("Returns of strength at {time}, for the umpire"));

  lu_blocks_add_losses (blocks, table);
  lu_blocks_add_forces (blocks, self->battle->book, table);
  return blocks;
}

void
lu_blocks_add_losses (GArray *blocks, const LuTable *table)
{
  const LuExercise *exercise = table->exercise;
  LuLedger *ledger = add_ledger (blocks,
                                 (const char *[]){ "", _ ("Infantry"), _ ("Lost"), _ ("Cavalry"),
                                                   _ ("Lost"), _ ("Guns"), _ ("Lost"), NULL },
                                 1);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (!exercise->viewpoint.partial || exercise->viewpoint.side == side)
      {
        lu_ledger_add (ledger, exercise->viewpoint.leader != NULL
                                   ? exercise->viewpoint.leader
                                   : lu_table_get_side_name (table, side));
        for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
          {
            lu_ledger_add_count (ledger, lu_exercise_count (exercise, side, kind));
            lu_ledger_add_count (ledger, exercise->lost[side][kind]);
          }
      }
}
