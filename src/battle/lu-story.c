#include "battle/lu-story.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"

void
lu_story_take (GString *text, char *sentence)
{
  if (sentence != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

char *
lu_story_capitalise (const char *text)
{
  GString *capital =
      g_string_append_unichar (g_string_new (NULL), g_unichar_totitle (g_utf8_get_char (text)));

  return g_string_free (g_string_append (capital, g_utf8_next_char (text)), FALSE);
}

char *
lu_story_add_article (const char *phrase, const char *name)
{
  g_autofree char *article = g_strndup (phrase, strcspn (phrase, "{"));

  if (article[0] != '\0' && g_ascii_strncasecmp (name, article, strlen (article)) == 0)
    return g_strdup (name);
  return lu_text_fill (phrase, "name", name, NULL);
}

char *
lu_story_of_body (const char *name)
{
  /* Translators: a body of men in a sentence, as in "the lancers". The user names it, so its gender
   * and number are unknown: if they matter, put a noun before it, as in "the troop {name}".
   * Sentences count it as one. */
  return lu_story_add_article (C_ ("body", "the {name}"), name);
}

char *
lu_story_of_pieces (const LuTable *table, GArray *ids)
{
  int counts[LU_N_SIDES][LU_N_KINDS] = { 0 };

  LU_FOREACH (const guint, id, ids)
    counts[lu_table_get (table, *id)->side][lu_table_get (table, *id)->kind]++;
  return lu_account_of_counts (table, counts);
}

static char *
tell_gun (const LuChapter *chapter, guint gun)
{
  const char *name = lu_table_get (chapter->table, gun)->name;
  g_autoptr (GArray) dead = lu_array_new (guint);
  g_autofree char *toll = NULL;
  int shots = 0;

  LU_FOREACH (const LuFiring, firing, chapter->firings)
    if (firing->gun == gun)
      {
        shots++;
        g_array_append_vals (dead, firing->dead->data, firing->dead->len);
      }
  toll = lu_story_of_pieces (chapter->table, dead);
  if (dead->len == 0)
    return g_strdup_printf (ngettext ("Gun %s fired %d shot, and hit nobody.",
                                      "Gun %s fired %d shots, and hit nobody.", shots),
                            name, shots);
  return g_strdup_printf (ngettext ("Gun %s fired %d shot, and brought down %s.",
                                    "Gun %s fired %d shots, and brought down %s.", shots),
                          name, shots, toll);
}

static void
add_firing (GString *text, const LuChapter *chapter)
{
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuFiring, firing, chapter->firings)
    if (!firing->reckoned && g_hash_table_add (told, GUINT_TO_POINTER (firing->gun)))
      lu_story_take (text, tell_gun (chapter, firing->gun));
}

/* Takes what @text has as a paragraph, and empties it. */
static void
end_paragraph (GPtrArray *paragraphs, GString *text)
{
  if (text->len > 0)
    g_ptr_array_add (paragraphs, g_strdup (text->str));
  g_string_truncate (text, 0);
}

static gboolean
is_combat (LuPhase phase)
{
  return phase > LU_PHASE_INITIATIVE;
}

/* What was thrown for before anyone moved, as the start or the choice of move is. */
static gboolean
is_preliminary (const LuChapter *chapter, const LuClash *clash)
{
  return chapter->kind != LU_CHAPTER_MOVE || clash->phase == LU_PHASE_INITIATIVE
         || (!is_combat (clash->phase) && clash->sum.subject == NULL);
}

/* How the moving began, if the book has phases; or NULL. */
static const LuEvent *
find_moving (const LuChapter *chapter)
{
  LU_FOREACH (const LuEvent, event, chapter->events)
    if (event->type == LU_EVENT_PHASE && event->phase.name == LU_PHASE_MOVE)
      return event;
  return NULL;
}

/* Where the move is both sides', each one's paragraph says whose it is. */
static void
add_movement (GString *text,
              const LuBook *book,
              const LuChapter *chapter,
              LuSide side,
              const char *lead)
{
  const char *name = lu_table_get_side_name (chapter->table, side);
  g_autoptr (GString) deeds = g_string_new (NULL);

  lu_story_add_marches (deeds, chapter, side);
  lu_story_add_saddles (deeds, chapter, side);
  LU_FOREACH (const LuClash, clash, chapter->clashes)
    if (!is_preliminary (chapter, clash) && !is_combat (clash->phase) && clash->sum.side == side)
      lu_story_add_clash (deeds, book, chapter, clash);

  if (lead != NULL)
    lu_story_take (
        text, lu_text_fill (deeds->len > 0 ? lead : _ ("{side} stood fast."), "side", name, NULL));
  if (deeds->len > 0)
    lu_story_take (text, g_strdup (deeds->str));
}

static void
add_movements (GPtrArray *paragraphs, GString *text, const LuBook *book, const LuChapter *chapter)
{
  const char *const leads[][LU_N_SIDES] = {
    { _ ("{side} moved first."), _ ("{side} made the countermove.") },
    { _ ("{side} made its move."), _ ("At the same time, {side} made its own.") },
  };
  const LuEvent *moving = chapter->table->together ? find_moving (chapter) : NULL;
  LuSide first = moving != NULL ? moving->side : chapter->side;

  for (int i = 0; i < LU_N_SIDES; i++)
    {
      add_movement (text, book, chapter, i == 0 ? first : lu_side_other (first),
                    moving != NULL && chapter->kind == LU_CHAPTER_MOVE
                        ? leads[moving->phase.both != FALSE][i]
                        : NULL);
      end_paragraph (paragraphs, text);
    }
}

/* A paragraph for each phase, in the order that they came. */
static void
add_combat (GPtrArray *paragraphs, const LuBook *book, const LuChapter *chapter)
{
  g_autoptr (GString) text = g_string_new (NULL);
  LuPhase phase = LU_PHASE_MOVE;

  LU_FOREACH (const LuClash, clash, chapter->clashes)
    if (!is_preliminary (chapter, clash) && is_combat (clash->phase))
      {
        if (clash->phase != phase)
          end_paragraph (paragraphs, text);
        phase = clash->phase;
        lu_story_add_clash (text, book, chapter, clash);
      }
  end_paragraph (paragraphs, text);
}

GPtrArray *
lu_story_tell (const LuBook *book, const LuChapter *chapter)
{
  GPtrArray *paragraphs = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);

  lu_story_add_cards (text, chapter);
  add_firing (text, chapter);
  end_paragraph (paragraphs, text);
  LU_FOREACH (const LuClash, clash, chapter->clashes)
    if (is_preliminary (chapter, clash))
      lu_story_add_clash (text, book, chapter, clash);
  add_movements (paragraphs, text, book, chapter);
  add_combat (paragraphs, book, chapter);
  lu_story_add_outcomes (text, chapter);
  end_paragraph (paragraphs, text);

  if (paragraphs->len == 0 && chapter->kind == LU_CHAPTER_MOVE)
    g_ptr_array_add (paragraphs, g_strdup (_ ("The move passed without loss.")));
  return paragraphs;
}
