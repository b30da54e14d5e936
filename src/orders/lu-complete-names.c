#include "orders/lu-complete-private.h"

#include "base/lu-text.h"
#include "orders/lu-phrase.h"

/* What a piece has to offer, or NULL. */
typedef const char *(*NameFunc) (const LuSuggestions *self, const LuPiece *piece);

LuSuggestions *
lu_suggestions_new (const LuTable *table, const LuVocabulary *vocabulary, LuWord stem)
{
  LuSuggestions *self = g_new (LuSuggestions, 1);

  *self = (LuSuggestions){ table,
                           vocabulary,
                           lu_name_fold (stem.text),
                           stem.quoted,
                           g_ptr_array_new_with_free_func (g_free),
                           g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
lu_suggestions_free (LuSuggestions *self)
{
  g_free (self->stem);
  g_ptr_array_unref (self->words);
  g_ptr_array_unref (self->names);
  g_free (self);
}

static gboolean
begins_with (const char *name, const char *stem)
{
  g_autofree char *folded = NULL;

  /* Folding is dear, and most names differ before it is needed. */
  for (gsize i = 0; stem[i] != '\0' && name[i] != '\0' && (guchar) (name[i] | stem[i]) < 0x80; i++)
    if (g_ascii_tolower (name[i]) != stem[i])
      return FALSE;
  folded = lu_name_fold (name);
  return g_str_has_prefix (folded, stem);
}

static void
add (const LuSuggestions *self, GPtrArray *list, const char *text)
{
  if (!g_ptr_array_find_with_equal_func (list, text, g_str_equal, NULL))
    g_ptr_array_insert (list, g_ascii_strcasecmp (text, self->stem) == 0 ? 0 : -1, g_strdup (text));
}

static gboolean
is_full (const LuSuggestions *self)
{
  return self->names->len >= LU_MAX_SUGGESTIONS;
}

/* "to" goes before "towards", which is still a letter away. */
void
lu_suggest_word (LuSuggestions *self, const char *word)
{
  if (self->quoted || !begins_with (word, self->stem)
      || g_ptr_array_find_with_equal_func (self->words, word, g_str_equal, NULL))
    return;
  for (guint i = 0; i < self->words->len; i++)
    if (g_str_has_prefix (self->words->pdata[i], word))
      {
        g_ptr_array_insert (self->words, (int) i, g_strdup (word));
        return;
      }
  g_ptr_array_add (self->words, g_strdup (word));
}

void
lu_suggest_words (LuSuggestions *self, const char *const *words)
{
  for (; *words != NULL; words++)
    lu_suggest_word (self, *words);
}

void
lu_suggest_vocabulary (LuSuggestions *self, LuOrderType type, const char *name)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  if (self->vocabulary != NULL)
    self->vocabulary->list (type, name, words, self->vocabulary->data);
  LU_FOREACH_PTR (const char, word, words)
    lu_suggest_word (self, word);
}

static gboolean
admits (const LuSuggestions *self, LuOrderType type, const char *clause)
{
  return self->vocabulary == NULL || self->vocabulary->admits == NULL
         || self->vocabulary->admits (type, clause, self->vocabulary->data);
}

void
lu_suggest_clause (LuSuggestions *self, LuOrderType type, const char *keyword)
{
  if (admits (self, type, keyword))
    lu_suggest_word (self, keyword);
}

static gboolean
is_for_play (LuOrderType type)
{
  static const LuOrderType for_setting_up[] = {
    LU_ORDER_TITLE,   LU_ORDER_NAME,     LU_ORDER_UNIT,    LU_ORDER_RULE,   LU_ORDER_FIGURES,
    LU_ORDER_FLOOR,   LU_ORDER_FEATURE,  LU_ORDER_PUT,     LU_ORDER_BEGIN,  LU_ORDER_TOSS,
    LU_ORDER_PROFILE, LU_ORDER_ALTER,    LU_ORDER_CLEAR,   LU_ORDER_GAME,   LU_ORDER_BODY,
    LU_ORDER_COMMAND, LU_ORDER_RULES,    LU_ORDER_GUNNERS, LU_ORDER_WORKS,  LU_ORDER_TROOP,
    LU_ORDER_ENROL,   LU_ORDER_CHANCE,   LU_ORDER_DISCARD, LU_ORDER_DECK,   LU_ORDER_SOLO,
    LU_ORDER_IDEA,    LU_ORDER_MAP,      LU_ORDER_TIME,    LU_ORDER_LEADER, LU_ORDER_RELIEVE,
    LU_ORDER_MUSTER,  LU_ORDER_COMMENCE,
  };

  for (guint i = 0; i < G_N_ELEMENTS (for_setting_up); i++)
    if (for_setting_up[i] == type)
      return FALSE;
  return TRUE;
}

static gboolean
admits_verb (const LuSuggestions *self, const LuOrderKind *kind)
{
  return admits (self, kind->type, NULL)
         && (kind->type != LU_ORDER_FEATURE
             || lu_feature_suits (lu_word_find (lu_feature_words, kind->verb), self->table->unit));
}

/* In play, "m" is more likely "move" than "mark". */
void
lu_suggest_verbs (LuSuggestions *self)
{
  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    if (is_for_play (kind->type) == (self->table->move > 0) && admits_verb (self, kind))
      lu_suggest_word (self, kind->verb);
  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    if (admits_verb (self, kind))
      lu_suggest_word (self, kind->verb);
}

static void
suggest_name (LuSuggestions *self, const char *name)
{
  g_autoptr (GString) text = NULL;

  if (is_full (self) || !begins_with (name, self->stem))
    return;
  text = g_string_new (NULL);
  lu_phrase_add_name (text, name);
  add (self, self->names, text->str + 1);
}

static void
suggest_from_pieces (LuSuggestions *self, LuSide first, NameFunc get_name)
{
  const char *last = NULL;

  for (guint i = 0; i < LU_N_SIDES; i++)
    LU_FOREACH (const LuPiece, piece, self->table->pieces)
      {
        const char *name = get_name (self, piece);

        /* A closed box has a name, but what is in it may be a secret (LW-36). */
        if (name == NULL || name == last || !lu_piece_is_on_field (piece)
            || (piece->boxed && name == piece->name)
            || (lu_piece_master (piece) == first) != (i == 0))
          continue;
        suggest_name (self, name);
        last = name;
      }
}

static const char *
get_body (const LuSuggestions *self, const LuPiece *piece)
{
  return piece->body;
}

static const char *
get_group (const LuSuggestions *self, const LuPiece *piece)
{
  return lu_piece_get_group (piece);
}

/* The men of a body would crowd out everything else, until something is typed. */
static const char *
get_member (const LuSuggestions *self, const LuPiece *piece)
{
  return piece->body != NULL && self->stem[0] != '\0' ? piece->name : NULL;
}

static const char *
get_gun (const LuSuggestions *self, const LuPiece *piece)
{
  return lu_piece_is_gun (piece) ? piece->name : NULL;
}

static const char *
get_command (const LuSuggestions *self, const LuPiece *piece)
{
  return piece->command;
}

static const char *
get_mirrored (const LuSuggestions *self, const LuPiece *piece)
{
  return lu_piece_is_mirrored (piece) && (piece->body == NULL || self->stem[0] != '\0')
             ? piece->name
             : NULL;
}

void
lu_suggest_bodies (LuSuggestions *self)
{
  suggest_from_pieces (self, self->table->to_move, get_body);
}

void
lu_suggest_sides (LuSuggestions *self)
{
  gboolean counted[LU_N_SIDES] = { FALSE };

  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    counted[piece->side] |= lu_piece_is_counted (piece);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (counted[side])
      lu_suggest_word (self, lu_side_words[side]);
}

void
lu_suggest_who (LuSuggestions *self, LuSide first)
{
  suggest_from_pieces (self, first, get_group);
  suggest_from_pieces (self, first, get_member);
  LU_FOREACH (const LuBody, body, self->table->exercise->bodies)
    suggest_name (self, body->name);
}

void
lu_suggest_pieces (LuSuggestions *self)
{
  suggest_from_pieces (self, self->table->to_move, get_mirrored);
}

void
lu_suggest_guns (LuSuggestions *self)
{
  suggest_from_pieces (self, self->table->to_move, get_gun);
}

void
lu_suggest_commands (LuSuggestions *self)
{
  suggest_from_pieces (self, self->table->to_move, get_command);
  lu_suggest_leaders (self);
}

void
lu_suggest_leaders (LuSuggestions *self)
{
  LU_FOREACH (const LuLeader, leader, self->table->exercise->leaders)
    suggest_name (self, leader->name);
}

static void
suggest_runs_from (LuSuggestions *self, const LuPiece *first, const char *stem)
{
  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    if (piece > first && piece->batch == first->batch && lu_piece_is_on_field (piece)
        && !piece->boxed && !is_full (self) && begins_with (piece->name, stem))
      {
        g_autoptr (GString) run = g_string_new (NULL);
        gsize dash;

        lu_phrase_add_name (run, first->name);
        dash = run->len;
        lu_phrase_add_name (run, piece->name);
        run->str[dash] = '-';
        add (self, self->names, run->str + 1);
      }
}

/* A name may have dashes of its own. */
void
lu_suggest_runs (LuSuggestions *self)
{
  for (const char *dash = strchr (self->stem, '-'); dash != NULL; dash = strchr (dash + 1, '-'))
    {
      g_autofree char *name = g_strndup (self->stem, dash - self->stem);
      const LuPiece *first = lu_table_find (self->table, name);

      if (first != NULL && first->batch != NULL)
        suggest_runs_from (self, first, dash + 1);
    }
}

void
lu_suggest_features (LuSuggestions *self)
{
  LU_FOREACH (const LuFeature, feature, self->table->country->features)
    suggest_name (self, feature->name);
}

void
lu_suggest_marks (LuSuggestions *self)
{
  lu_suggest_words (self, (const char *const[]){ "A", "B", "C", "D", NULL });
  LU_FOREACH (const LuFeature, feature, self->table->country->features)
    if (lu_feature_traits[feature->kind].form == LU_FORM_SPOT)
      suggest_name (self, feature->name);
  lu_suggest_pieces (self);
}

void
lu_suggest_troops (LuSuggestions *self)
{
  lu_suggest_vocabulary (self, LU_ORDER_ENROL, NULL);
  LU_FOREACH (const LuTroopType, type, self->table->troops)
    if (!g_ptr_array_find_with_equal_func (self->words, type->name, g_str_equal, NULL))
      suggest_name (self, type->name);
}

void
lu_suggest_cards (LuSuggestions *self)
{
  LU_FOREACH (const LuChance, card, self->table->deck)
    suggest_name (self, card->name);
}

GPtrArray *
lu_suggestions_list (const LuSuggestions *self)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);

  LU_FOREACH_PTR (const char, word, self->words)
    add (self, list, word);
  LU_FOREACH_PTR (const char, name, self->names)
    add (self, list, name);
  g_ptr_array_set_size (list, (int) MIN (list->len, LU_MAX_SUGGESTIONS));
  return list;
}
