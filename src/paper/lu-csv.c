/* RFC 4180, with keywords and decimal points whatever the locale. */
#include "base/lu-text.h"
#include "paper/lu-score-sheet.h"
#include "paper/lu-staff-papers.h"

/* Without the byte order mark, Excel does not read it as UTF-8. */
#define HEADING                                                                                    \
  "\xef\xbb\xbf"                                                                                   \
  "record,move,turn,side,side_name,item,arm,cause,body,piece,count,points,reason\r\n"

typedef struct
{
  const char *record;
  int move; /* -1 for the whole battle */
  LuSide to_move, side;
  const char *item, *arm, *cause, *body, *piece;
  int count;
  gboolean scores;
  int halves;
  const char *reason;
} Row;

/* A spreadsheet runs a cell that begins with one of these signs, even in quotes or after spaces.
 * An apostrophe before it is the mark of text. */
static void
add_text (GString *csv, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);
  char first = cell->str[strspn (cell->str, " \t")];

  if (first != '\0' && strchr ("=+-@", first) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, strpbrk (cell->str, "\",; \t\r\n") != NULL ? ",\"%s\"" : ",%s",
                          cell->str);
}

static void
add_row (GString *csv, const LuTable *table, const Row *row)
{
  const char *const texts[] = { row->move <= 0    ? NULL
                                : table->together ? "both"
                                                  : lu_side_words[row->to_move],
                                lu_side_words[row->side],
                                table->side_names[row->side] != NULL ? table->side_names[row->side]
                                                                     : lu_side_words[row->side],
                                row->item,
                                row->arm,
                                row->cause,
                                row->body,
                                row->piece };
  g_autofree char *move = row->move >= 0 ? g_strdup_printf ("%d", row->move) : g_strdup ("");
  g_autofree char *count = row->count >= 0 ? g_strdup_printf ("%d", row->count) : g_strdup ("");
  g_autofree char *points = row->scores ? lu_real_to_string (row->halves / 2.0) : g_strdup ("");

  g_string_append_printf (csv, "%s,%s", row->record, move);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    add_text (csv, texts[i]);
  g_string_append_printf (csv, ",%s,%s", count, points);
  add_text (csv, row->reason);
  g_string_append (csv, "\r\n");
}

GBytes *
lu_score_sheet_to_csv (const LuChronicle *chronicle)
{
  const LuTable *table = chronicle->battle->table;
  GString *csv = g_string_new (HEADING);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      LuScore score = chronicle->battle->book->score (table, side);

      for (const LuScoreItem *item = score.items; item < score.items + score.n_items; item++)
        add_row (csv, table,
                 &(Row){ "score", -1, .side = side, item->key, .count = item->count, TRUE,
                         item->halves });
      add_row (csv, table, &(Row){ "total", -1, .side = side, .count = -1, TRUE, score.halves });
    }
  LU_FOREACH_PTR (const LuChapter, chapter, chronicle->chapters)
    LU_FOREACH (const LuEvent, event, chapter->events)
      if (event->type == LU_EVENT_AWARD)
        add_row (csv, table,
                 &(Row){ "award", chapter->move, chapter->side, event->side, .count = 1, TRUE,
                         (int) (2 * event->value), event->text });
  LU_FOREACH (const LuMishap, mishap, chronicle->mishaps)
    add_row (csv, table,
             &(Row){ "casualty", mishap->move, mishap->to_move, mishap->side,
                     lu_mishap_words[mishap->kind], lu_kind_words[mishap->piece->kind],
                     lu_cause_words[mishap->cause], mishap->piece->body, mishap->piece->name, 1 });
  return g_string_free_to_bytes (csv);
}

GBytes *
lu_exercise_to_csv (const LuTable *table)
{
  GString *csv = g_string_new (HEADING);

  LU_FOREACH (const LuBody, body, table->exercise->bodies)
    add_row (csv, table,
             &(Row){ "strength", -1, .side = body->side, .arm = lu_kind_words[body->kind],
                     .body = body->name, .count = body->strength });
  LU_FOREACH (const LuTiding, tiding, table->exercise->tidings)
    if (tiding->what >= LU_TIDING_LOSS && tiding->count > 0)
      add_row (csv, table,
               &(Row){ "casualty", -1, .side = tiding->side, "killed", lu_kind_words[tiding->kind],
                       lu_tiding_words[tiding->what], tiding->body, .count = tiding->count });
  return g_string_free_to_bytes (csv);
}
