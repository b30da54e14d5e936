#include "paper/lu-report.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "battle/lu-story.h"
#include "orders/lu-phrase.h"
#include "paper/lu-score-sheet.h"
#include "paper/lu-terms.h"

/* All are in memory at once, and a log could name one of them many thousand times. */
#define MOST_PHOTOS 500

typedef struct
{
  GArray *blocks;
  const LuChronicle *chronicle;
  const LuTable *table; /* as it stands now */
  const char *log;
  GPtrArray *warnings;
  gboolean has_terms; /* the opening's rules have a section of their own */
  guint n_photos;
} Report;

/* Of the first order after the scenario's, or NULL. */
static char *
dup_date (const LuBattle *battle)
{
  const LuEntry *entry = battle->cursor > battle->base ? battle->live->pdata[battle->base] : NULL;
  g_autoptr (GDateTime) time = entry != NULL ? g_date_time_new_from_unix_local (entry->time) : NULL;

  /* Translators: the date of a battle, in the format of g_date_time_format(). */
  return time != NULL ? g_date_time_format (time, _ ("%-d %B %Y")) : NULL;
}

static char *
tell_outcome (const LuBattle *battle)
{
  const LuTable *table = battle->table;
  LuSide first = table->result == LU_RESULT_BLUE ? LU_SIDE_BLUE : LU_SIDE_RED;
  int halves = battle->book->score (table, first).halves;
  int n = (ABS (halves) + 1) / 2;
  g_autofree char *points = lu_halves_format (halves);
  g_autofree char *others =
      lu_halves_format (battle->book->score (table, lu_side_other (first)).halves);
  const char *sentence =
      table->result == LU_RESULT_NONE ? ngettext (
          "The battle is not over. So far {side} has {points} point, and {other} {others}.",
          "The battle is not over. So far {side} has {points} points, and {other} {others}.", n)
      : table->result == LU_RESULT_DRAW
          ? ngettext ("The battle was drawn. {side} scored {points} point, and {other} {others}.",
                      "The battle was drawn. {side} scored {points} points, and {other} {others}.",
                      n)
          : ngettext ("{side} won, with {points} point against {other}’s {others}.",
                      "{side} won, with {points} points against {other}’s {others}.", n);

  return lu_text_fill (sentence, "side", lu_table_get_side_name (table, first), "other",
                       lu_table_get_side_name (table, lu_side_other (first)), "points", points,
                       "others", others, NULL);
}

static void
add_front (const Report *self)
{
  const LuBattle *battle = self->chronicle->battle;
  LuVec size = lu_country_size (self->table->country);
  g_autofree char *width = lu_length_format_long (size.x, self->table->unit);
  g_autofree char *depth = lu_length_format_long (size.y, self->table->unit);
  g_autofree char *date = dup_date (battle);
  g_autoptr (GString) text = g_string_new (NULL);

  lu_blocks_take (self->blocks, LU_BLOCK_TITLE, lu_account_of_title (self->table));
  lu_blocks_take (self->blocks, LU_BLOCK_SUBTITLE,
                  lu_text_fill (date != NULL ? _ ("Fought on {date}, under {book}")
                                             : _ ("A battle under {book}"),
                                "book", _ (battle->book->title), "date", date, NULL));
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (self->table->players[side] != NULL)
      lu_story_take (text, g_strdup_printf (_ ("%s was played by %s."),
                                            lu_table_get_side_name (self->table, side),
                                            self->table->players[side]));
  lu_story_take (text, g_strdup_printf (_ ("The field was %s by %s."), width, depth));
  lu_story_take (text, tell_outcome (battle));
  lu_blocks_add (self->blocks, LU_BLOCK_TEXT, text->str);
}

/* As the pieces were put down, whoever holds the guns now. */
static GPtrArray *
list_force (const Report *self, LuSide side, LuKind kind)
{
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuChapter, chapter, self->chronicle->chapters)
    LU_FOREACH (const LuEvent, event, chapter->events)
      {
        const LuPiece *piece =
            event->type == LU_EVENT_PUT ? lu_table_find (self->table, event->piece) : NULL;

        if (piece != NULL && piece->kind == kind && piece->state != LU_STATE_REMOVED
            && (kind == LU_KIND_GUN ? event->side : piece->side) == side)
          lu_pieces_add (pieces, piece);
      }
  return pieces;
}

static double
rank_by_body (const LuPiece *piece, gconstpointer pieces)
{
  LU_FOREACH_PTR (const LuPiece, other, (const GPtrArray *) pieces)
    if (other == piece || (piece->body != NULL && other->body == piece->body))
      return other->id;
  return 0;
}

/* Lone men, and bodies that nobody named, are "others". */
static char *
tell_force (GPtrArray *pieces)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  guint others = 0;

  lu_pieces_sort (pieces, rank_by_body, pieces);
  for (guint i = 0, count = 1; i < pieces->len; i += count)
    {
      const LuPiece *first = pieces->pdata[i];
      const char *name = first->body != NULL       ? first->body
                         : lu_piece_is_gun (first) ? first->name
                                                   : NULL;

      for (count = 1; first->body != NULL && i + count < pieces->len
                      && ((const LuPiece *) pieces->pdata[i + count])->body == first->body;)
        count++;
      if (name == NULL || lu_phrase_is_standard_name (name, first->kind))
        others += count;
      else
        /* Translators: a body and its strength, as in "lancers (20)". */
        g_ptr_array_add (names, first->body != NULL
                                    ? g_strdup_printf (C_ ("force", "%s (%u)"), name, count)
                                    : g_strdup (name));
    }
  if (names->len == 0)
    return pieces->len > 0 ? g_strdup_printf ("%u", pieces->len) : g_strdup ("–");
  if (others > 0)
    g_ptr_array_add (names, g_strdup_printf (ngettext ("%u other", "%u others", others), others));
  list = lu_text_join (names);
  /* Translators: a total and its parts, as in "25: hussars (5) and lancers (20)". */
  return g_strdup_printf (C_ ("force", "%u: %s"), pieces->len, list);
}

static void
add_forces (const Report *self)
{
  const char *const arms[] = { _ ("Infantry"), _ ("Cavalry"), _ ("Guns") };
  LuLedger *ledger = lu_ledger_new (1 + LU_N_SIDES, 1, G_MAXUINT32);

  lu_ledger_add (ledger, "");
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    lu_ledger_add (ledger, lu_table_get_side_name (self->table, side));
  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    {
      lu_ledger_add (ledger, arms[kind]);
      for (LuSide side = 0; side < LU_N_SIDES; side++)
        {
          g_autoptr (GPtrArray) pieces = list_force (self, side, kind);

          lu_ledger_take (ledger, tell_force (pieces));
        }
    }
  lu_blocks_add (self->blocks, LU_BLOCK_HEADING, _ ("Orders of battle"));
  lu_blocks_add (self->blocks, LU_BLOCK_LEDGER, "")->ledger = ledger;
}

static char *
tell_strengths (const LuChapter *chapter)
{
  LuCensus red = lu_table_count (chapter->table, LU_SIDE_RED);
  LuCensus blue = lu_table_count (chapter->table, LU_SIDE_BLUE);

  return g_strdup_printf (
      _ ("Under arms after this move: %s %d, %s %d."),
      lu_table_get_side_name (chapter->table, LU_SIDE_RED), lu_census_men (&red, LU_STATE_ARMED),
      lu_table_get_side_name (chapter->table, LU_SIDE_BLUE), lu_census_men (&blue, LU_STATE_ARMED));
}

static char *
tell_key (const LuBook *book, const LuTable *table)
{
  return g_strdup_printf (
      lu_book_can_judge (book, LU_ORDER_VOLLEY)
          ? _ ("%s’s men and arrows are solid, and %s’s open. Gunners are square, and special "
               "troops pointed. On the maps that follow, dashed lines are cannon shots, threefold "
               "arrows volleys and dashed ones retreats; a large circle is a melee, crosses are "
               "the fallen, and a captured gun is ringed.")
          : _ ("%s’s men and arrows are solid, and %s’s open. On the maps that "
               "follow, dashed lines are shots, a large circle is a melee, crosses "
               "are the fallen, and prisoners are ringed in black."),
      lu_table_get_side_name (table, LU_SIDE_RED), lu_table_get_side_name (table, LU_SIDE_BLUE));
}

/* The story leaves the sums out, so they follow it in small print. */
static void
add_arithmetic (const Report *self, const LuChapter *chapter)
{
  const LuBook *book = self->chronicle->battle->book;
  GArray *clashes = chapter->clashes;
  LuLedger *ledger;

  if (clashes->len == 0 || chapter->kind == LU_CHAPTER_OPENING || book->explain_reckoning == NULL)
    return;
  ledger = lu_ledger_new (2, 1, G_MAXUINT32);
  ledger->dense = ledger->is_list = TRUE;
  lu_ledger_add (ledger, _ ("Phase"));
  lu_ledger_add (ledger, _ ("How it was worked out"));
  LU_FOREACH (const LuClash, clash, clashes)
    {
      gboolean goes_on =
          clash > &g_array_index (clashes, LuClash, 0) && clash[-1].phase == clash->phase;

      lu_ledger_add (ledger, goes_on ? "" : lu_phase_get_title (clash->phase));
      lu_ledger_take (ledger, book->explain_reckoning (&clash->sum, chapter->table));
    }
  lu_blocks_add (self->blocks, LU_BLOCK_LEDGER, "")->ledger = ledger;
}

static void
add_photo (Report *self, const LuEvent *event)
{
  g_autoptr (GError) error = NULL;
  LuPhoto *photo;

  if (self->n_photos == MOST_PHOTOS)
    g_ptr_array_add (
        self->warnings,
        g_strdup_printf (_ ("The photographs after the first %d are left out."), MOST_PHOTOS));
  if (self->n_photos++ >= MOST_PHOTOS)
    return;
  photo = lu_photo_load (self->log, event->file, &error);
  if (photo != NULL)
    lu_blocks_add (self->blocks, LU_BLOCK_PHOTO, event->text != NULL ? event->text : "")->photo =
        photo;
  else
    g_ptr_array_add (self->warnings,
                     g_strdup_printf (_ ("A photograph is left out. %s"), error->message));
}

static void
add_faults (const Report *self, GArray *faults, const char *sentence)
{
  LU_FOREACH (const LuFault, fault, faults)
    {
      g_autofree char *text =
          lu_book_describe_fault (self->chronicle->battle->book, fault, self->table->unit);

      lu_blocks_take (self->blocks, LU_BLOCK_ASIDE,
                      lu_text_fill (sentence, "clause", fault->clause, "fault", text, NULL));
    }
}

/* The figures' sizes and the simulated gun's numbers are no rules of the game. */
static void
add_house_rule (const Report *self, const LuEvent *event)
{
  const LuBook *book = self->chronicle->battle->book;
  g_autoptr (GArray) alone = g_array_append_vals (lu_array_new (LuEvent), event, 1);

  if (lu_number_spec_find (book->numbers, event->text) != NULL)
    lu_blocks_take (self->blocks, LU_BLOCK_ASIDE, lu_account_of_events (book, self->table, alone));
}

static void
add_asides (const Report *self, const LuChapter *chapter)
{
  add_faults (self, chapter->upheld, _ ("The umpire upheld a fault under {clause}: {fault}"));
  add_faults (self, chapter->overruled,
              _ ("The umpire waived {clause}, and let this stand: {fault}"));
  LU_FOREACH (const LuEvent, event, chapter->events)
    if (event->type == LU_EVENT_NOTE)
      lu_blocks_add (self->blocks, LU_BLOCK_ASIDE, lu_locale_translate_stock (event->text));
    else if (event->type == LU_EVENT_AWARD)
      lu_blocks_take (self->blocks, LU_BLOCK_ASIDE, lu_account_of_award (self->table, event));
    else if (event->type == LU_EVENT_NUMBER
             && !(chapter->kind == LU_CHAPTER_OPENING && self->has_terms))
      add_house_rule (self, event);
}

static void
add_chapter (Report *self, const LuChapter *chapter)
{
  g_autoptr (GPtrArray) story = lu_story_tell (self->chronicle->battle->book, chapter);
  gboolean opening = chapter->kind == LU_CHAPTER_OPENING;

  lu_blocks_take (self->blocks, LU_BLOCK_HEADING, lu_chapter_dup_title (chapter));
  if (chapter->kind != LU_CHAPTER_CLOSE && lu_chapter_has_map (chapter))
    lu_blocks_take (self->blocks, LU_BLOCK_DRAWING,
                    opening ? tell_key (self->chronicle->battle->book, chapter->table)
                            : tell_strengths (chapter))
        ->drawing = lu_drawing_new_for_chapter (chapter);
  LU_FOREACH_PTR (const char, paragraph, story)
    lu_blocks_add (self->blocks, LU_BLOCK_TEXT, paragraph);
  add_asides (self, chapter);
  add_arithmetic (self, chapter);
  LU_FOREACH (const LuEvent, event, chapter->events)
    if (lu_event_is_picture (event))
      add_photo (self, event);

  if (g_array_index (self->blocks, LuBlock, self->blocks->len - 1).type == LU_BLOCK_HEADING)
    g_array_set_size (self->blocks, self->blocks->len - 1);
}

GArray *
lu_report_new (const LuChronicle *chronicle,
               const char *log,
               GPtrArray *warnings,
               LuProgress *progress,
               GError **error)
{
  g_autoptr (GArray) blocks = lu_blocks_new ();
  const LuTable *table = chronicle->battle->table;
  Report self = { blocks, chronicle, table, log, warnings };

  add_front (&self);
  add_forces (&self);
  self.has_terms = lu_terms_add (blocks, chronicle->battle->book,
                                 ((const LuChapter *) chronicle->chapters->pdata[0])->table);
  for (guint i = 0; i < chronicle->chapters->len; i++)
    {
      add_chapter (&self, chronicle->chapters->pdata[i]);
      if (!lu_progress_step (progress, i + 1, chronicle->chapters->len, error))
        return NULL;
    }

  lu_blocks_add (blocks, LU_BLOCK_HEADING,
                 table->result != LU_RESULT_NONE ? _ ("The final score") : _ ("The score so far"));
  if (chronicle->chapters->len > 1)
    lu_blocks_take (blocks, LU_BLOCK_DRAWING,
                    g_strdup_printf (_ ("Strengths and points, move by move. The solid line is "
                                        "%s’s, and the dashed one %s’s."),
                                     lu_table_get_side_name (table, LU_SIDE_RED),
                                     lu_table_get_side_name (table, LU_SIDE_BLUE)))
        ->drawing = lu_drawing_new_chart (chronicle);
  lu_score_sheet_add (blocks, chronicle, FALSE);
  return g_steal_pointer (&blocks);
}
