/* What dice and cards decided. The book has the sentences, and is given the names for them. */
#include "base/lu-locale.h"
#include "battle/lu-story.h"

#include "base/lu-text.h"
#include "orders/lu-phrase.h"

/* Bodies that nobody named are called by their arm, which says nothing of their side. */
static char *
name_body (const LuTable *table, const char *body)
{
  g_autoptr (GPtrArray) men = lu_table_list_body (table, body);
  const LuPiece *first = men->len > 0 ? men->pdata[0] : NULL;

  if (first == NULL || !lu_phrase_is_standard_name (body, first->kind))
    return lu_story_of_body (body);
  return lu_text_fill (first->kind == LU_KIND_CAVALRY ? _ ("{side}’s cavalry")
                                                      : _ ("{side}’s infantry"),
                       "side", lu_table_get_side_name (table, first->side), NULL);
}

/* A reckoning names a body, a gun, a lone man, or part of the country. */
static char *
name_party (const LuTable *table, const char *name)
{
  const LuPiece *piece = name != NULL ? lu_table_find (table, name) : NULL;

  if (name == NULL)
    return g_strdup ("");
  if (piece != NULL && lu_piece_is_gun (piece))
    return g_strdup_printf (_ ("gun %s"), name);
  if (piece != NULL)
    return g_strdup_printf (_ ("%s’s %s"), lu_table_get_side_name (table, piece->side), name);
  if (lu_table_find_body (table, name) != NULL)
    return name_body (table, name);
  return lu_story_of_feature (name);
}

void
lu_story_add_clash (GString *text,
                    const LuBook *book,
                    const LuChapter *chapter,
                    const LuClash *clash)
{
  const LuTable *table = chapter->table;
  const LuReckoning *sum = &clash->sum;
  g_autofree char *subject = name_party (table, sum->subject);
  g_autofree char *object = name_party (table, sum->object);
  g_autofree char *toll = clash->dead->len > 0 ? lu_story_of_pieces (table, clash->dead) : NULL;
  g_autofree char *place =
      lu_point_exists (sum->at) ? lu_story_of_place (table, lu_vec_from_point (sum->at)) : NULL;
  LuRetelling words = { subject,
                        object,
                        toll,
                        place,
                        { lu_table_get_side_name (table, LU_SIDE_RED),
                          lu_table_get_side_name (table, LU_SIDE_BLUE) } };
  g_auto (GStrv) sentences = book->retell != NULL ? book->retell (sum, &words) : NULL;

  for (guint i = 0; sentences != NULL && sentences[i] != NULL; i++)
    lu_story_take (text, lu_story_capitalise (sentences[i]));
  LU_FOREACH (const guint, id, clash->silenced)
    lu_story_take (text,
                   g_strdup_printf (_ ("That silenced gun %s."), lu_table_get (table, *id)->name));
}

void
lu_story_add_cards (GString *text, const LuChapter *chapter)
{
  LU_FOREACH (const LuEvent, event, chapter->events)
    if (event->type == LU_EVENT_DRAW)
      lu_story_take (text, g_strdup_printf (_ ("%s drew the card “%s”: %s"),
                                            lu_table_get_side_name (chapter->table, event->side),
                                            lu_locale_translate_stock (event->chance.card.name),
                                            lu_locale_translate_stock (event->chance.card.text)));
}
