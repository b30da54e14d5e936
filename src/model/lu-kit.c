#include "model/lu-kit.h"

#include "base/lu-text.h"

#define NUMBER(member, kind, standard, most, label)                                                \
  {                                                                                                \
#member, LU_NUMBER_##kind, G_STRUCT_OFFSET(LuTroopType, member), standard, 0, most, label      \
  }

const LuNumberSpec lu_troop_numbers[] = {
  NUMBER (move, LENGTH, 0, 1200, N_ ("Move")),
  NUMBER (range, LENGTH, 0, 1200, N_ ("Range")),
  NUMBER (fire, REAL, 1, 12, N_ ("Fires as this many men")),
  NUMBER (melee, COUNT, 0, 100, N_ ("Points in a melee")),
  NUMBER (limit, COUNT, 0, 20000, N_ ("Most to a side")),
  { NULL },
};

static const char **
get_item (GArray *list, guint index)
{
  return (gpointer) (list->data + (gsize) index * g_array_get_element_size (list));
}

/* The list's length if there is none. */
static guint
find_index (GArray *list, const char *name)
{
  guint index = 0;

  while (index < list->len && !lu_names_equal (*get_item (list, index), name))
    index++;
  return index;
}

static GArray *
own (GArray **list)
{
  g_autoptr (GArray) shared = *list;

  return *list = g_array_copy (shared);
}

gconstpointer
lu_kit_find (GArray *list, const char *name)
{
  guint index = find_index (list, name);

  return index < list->len ? (gconstpointer) get_item (list, index) : NULL;
}

void
lu_kit_put (GArray **list, gconstpointer item)
{
  guint index = find_index (own (list), *(const char *const *) item);

  if (index < (*list)->len)
    g_array_remove_index (*list, index);
  g_array_insert_vals (*list, index, item, 1);
}

gboolean
lu_kit_remove (GArray **list, const char *name)
{
  guint index = find_index (*list, name);

  return index < (*list)->len && g_array_remove_index (own (list), index) != NULL;
}

void
lu_deck_shuffle (GArray **deck)
{
  own (deck);
  LU_FOREACH (LuChance, card, *deck)
    card->drawn = FALSE;
}
