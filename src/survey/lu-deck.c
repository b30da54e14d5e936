#include "survey/lu-deck.h"

#include "base/lu-text.h"

#include <apriltag/tag36h11.h>

/* The codes below these are the corners' and the stations'. */
#define FIRST_NAMED 100
#define N_NAMED 487

G_STATIC_ASSERT (4 + 4 * LU_MOST_STATIONS <= FIRST_NAMED);

typedef struct
{
  GHashTable *codes[2]; /* interned name to code: of bodies and guns, and of marks */
  gboolean taken[N_NAMED];
  guint n_taken;
} Dealer;

/* FNV-1a. Marks and pieces are named apart, so they are hashed apart. */
static guint32
hash_name (const char *name, gboolean is_mark)
{
  g_autofree char *folded = lu_name_fold (name);
  guint32 hash = 2166136261U + (guint32) is_mark;

  for (const char *at = folded; *at != '\0'; at++)
    hash = (hash ^ (guchar) *at) * 16777619U;
  return hash;
}

/* Of two names with one hash, the later takes the next free code. */
static void
deal (Dealer *dealer, const char *name, gboolean is_mark)
{
  guint slot;

  if (dealer->n_taken == N_NAMED || g_hash_table_contains (dealer->codes[is_mark], name))
    return;
  for (slot = hash_name (name, is_mark) % N_NAMED; dealer->taken[slot];)
    slot = (slot + 1) % N_NAMED;
  dealer->taken[slot] = TRUE;
  dealer->n_taken++;
  g_hash_table_insert (dealer->codes[is_mark], (gpointer) name,
                       GUINT_TO_POINTER (FIRST_NAMED + slot));
}

static void
deal_event (Dealer *dealer, const LuEvent *event)
{
  gboolean is_put = event->type == LU_EVENT_PUT;

  if ((is_put || event->type == LU_EVENT_ARM) && event->kind == LU_KIND_GUN)
    deal (dealer, event->piece, FALSE);
  else if ((is_put || event->type == LU_EVENT_BODY) && event->text != NULL)
    deal (dealer, event->text, FALSE);
  else if (event->type == LU_EVENT_FEATURE && event->feature.kind == LU_FEATURE_MARK)
    deal (dealer, event->feature.name, TRUE);
}

static int
get_code (const Dealer *dealer, const char *name, gboolean is_mark)
{
  int code = GPOINTER_TO_INT (g_hash_table_lookup (dealer->codes[is_mark], name));

  return code > 0 ? code : -1;
}

static void
add_marks (GArray *deck, const Dealer *dealer, const LuTable *table)
{
  g_autoptr (GArray) landmarks = lu_table_list_landmarks (table);

  LU_FOREACH (const LuLandmark, mark, landmarks)
    if (mark->kind != LU_LANDMARK_FEATURE)
      g_array_append_vals (deck,
                           &(LuCard){ LU_CARD_MARK,
                                      mark->kind == LU_LANDMARK_MARK
                                          ? get_code (dealer, mark->name, TRUE)
                                          : mark->number,
                                      mark->name, *mark },
                           1);
}

static void
add_forces (GArray *deck, const Dealer *dealer, const LuTable *table)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      const char *name = lu_piece_get_card_name (piece);

      if (name != NULL && lu_piece_is_on_field (piece) && g_hash_table_add (seen, (gpointer) name))
        g_array_append_vals (deck,
                             &(LuCard){ name == piece->name ? LU_CARD_GUN : LU_CARD_BODY,
                                        get_code (dealer, name, FALSE), name, .side = piece->side },
                             1);
    }
}

/* Codes are dealt over the whole journal, with all that was undone or struck out, so that nothing
 * done after the printing can change one. */
GArray *
lu_deck_new (const LuBattle *battle)
{
  g_autoptr (GHashTable) pieces = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) marks = g_hash_table_new (NULL, NULL);
  Dealer dealer = { { pieces, marks } };
  GArray *deck = lu_array_new (LuCard);

  LU_FOREACH_PTR (const LuEntry, entry, battle->journal)
    LU_FOREACH (const LuEvent, event, entry->events)
      deal_event (&dealer, event);
  add_marks (deck, &dealer, battle->table);
  add_forces (deck, &dealer, battle->table);
  return deck;
}

const LuCard *
lu_deck_find (GArray *deck, int code)
{
  LU_FOREACH (const LuCard, card, deck)
    if (card->code == code)
      return card;
  return NULL;
}

void
lu_tag_get_cells (int code, gboolean white[LU_TAG_CELLS][LU_TAG_CELLS])
{
  apriltag_family_t *family = tag36h11_create ();

  memset (white, 0, sizeof (gboolean[LU_TAG_CELLS][LU_TAG_CELLS]));
  for (guint i = 0; i < family->nbits; i++)
    white[family->bit_y[i]][family->bit_x[i]] =
        (family->codes[code] >> (family->nbits - 1 - i) & 1) != 0;
  tag36h11_destroy (family);
}
