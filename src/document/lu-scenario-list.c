#include "document/lu-scenario-list.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"
#include "document/lu-store.h"
#include "io/lu-script.h"
#include "opponent/lu-lesson.h"

/* A title or a rule book is looked for only among the first orders. */
#define HEADING_ORDERS 12

#define MOST_SUMMARY_CHARACTERS 1000

typedef struct
{
  const char *name, *title, *summary;
} Entry;

static const Entry built_in[] = {
  { "hooks-farm", NC_ ("stock", "Hook’s Farm"),
    N_ ("Wells’s own battle, from the book: 73 men and 3 guns a side") },
  { "kitchen-table", NC_ ("stock", "The Kitchen Table"),
    N_ ("A first battle: 20 men and a gun a side, with short moves") },
  { "three-bridges", NC_ ("stock", "The Three Bridges"),
    N_ ("Blow at the Rear: cross the river and reach the back line") },
  { "mill-ridge", NC_ ("stock", "The Mill Ridge"),
    N_ ("The Defensive Game: Blue holds a ridge against odds") },
  { "two-hills", NC_ ("stock", "The Two Hills"),
    N_ ("Three players a side, each with his own command") },
  { "long-meadow", NC_ ("stock", "The Long Meadow"),
    N_ ("A lawn game, with treble moves and troops in boxes") },
  { "alder-brook", NC_ ("stock", "Alder Brook"),
    N_ ("Muskets and dice: two armies astride a brook, by move and countermove") },
  { "kiln-cross", NC_ ("stock", "Kiln Cross"),
    N_ ("Modern rifles and dice: howitzers, machine-gunners and chance cards") },
  { "harle-bridge", NC_ ("stock", "The Bridge at Harle"),
    N_ ("An advanced guard must open a road that a rear guard holds") },
};

/* Each is named as the scenario that it is fought from. */
static const Entry examples[] = {
  { "hooks-farm", NC_ ("stock", "Example: Hook’s Farm"),
    N_ ("Fought out as H. G. Wells tells it") },
  { "alder-brook", NC_ ("stock", "Example: Alder Brook"),
    N_ ("A battle with dice, fought out from the first throw to the last") },
  { "harle-bridge", NC_ ("stock", "Example: The Bridge at Harle"),
    N_ ("A Kriegsspiel, with its messages, rulings and debrief") },
};

gboolean
lu_scenario_is_built_in (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (built_in); i++)
    if (g_str_equal (built_in[i].name, name))
      return TRUE;
  return g_str_equal (name, LU_LESSON_SCENARIO);
}

/* Takes its arguments. */
static LuScenario *
make_scenario (char *name, char *title, char *summary)
{
  return g_memdup2 (&(LuScenario){ name, title, summary }, sizeof (LuScenario));
}

void
lu_scenario_free (LuScenario *self)
{
  g_free (self->name);
  g_free (self->title);
  g_free (self->summary);
  g_free (self);
}

LuOrder *
lu_scenario_find_heading (GBytes *bytes, LuOrderType type)
{
  g_autoptr (LuScript) script = lu_script_new_whole (bytes);

  for (int i = 0; i < HEADING_ORDERS; i++)
    {
      g_autofree char *line = lu_script_next (script, NULL);
      g_autoptr (LuOrder) order = line != NULL ? lu_order_parse (line, LU_UNIT_INCH, NULL) : NULL;

      if (order == NULL || order->kind->type == type)
        return g_steal_pointer (&order);
    }
  return NULL;
}

static char *
dup_summary (GBytes *bytes)
{
  g_autoptr (LuScript) script = lu_script_new_whole (bytes);
  g_autofree char *line = NULL;

  g_free (lu_script_next (script, NULL));
  line = lu_text_clean (lu_script_get_heading (script));
  return lu_text_shorten (g_strstrip (line), MOST_SUMMARY_CHARACTERS);
}

LuScenario *
lu_scenario_describe (const char *path)
{
  g_autoptr (LuStore) store = lu_store_new (path);
  g_autoptr (GBytes) bytes = lu_store_read (store, NULL);
  g_autoptr (LuOrder) title =
      bytes != NULL ? lu_scenario_find_heading (bytes, LU_ORDER_TITLE) : NULL;

  return make_scenario (g_strdup (path),
                        title != NULL ? g_strdup (title->text) : g_filename_display_basename (path),
                        bytes != NULL ? dup_summary (bytes) : g_strdup (""));
}

static int
compare_titles (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(LuScenario *const *) a)->title, (*(LuScenario *const *) b)->title);
}

static GPtrArray *
list_folder (const char *path)
{
  g_autoptr (GDir) folder = path != NULL ? g_dir_open (path, 0, NULL) : NULL;
  GPtrArray *found = g_ptr_array_new ();
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, "." LU_SCENARIO_SUFFIX))
      {
        g_autofree char *file = g_build_filename (path, name, NULL);

        g_ptr_array_add (found, lu_scenario_describe (file));
      }
  g_ptr_array_sort (found, compare_titles);
  return found;
}

static GPtrArray *
list_entries (const Entry *entries, guint n_entries)
{
  GPtrArray *scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_scenario_free);

  for (guint i = 0; i < n_entries; i++)
    g_ptr_array_add (scenarios,
                     make_scenario (g_strdup (entries[i].name),
                                    g_strdup (lu_locale_translate_stock (entries[i].title)),
                                    g_strdup (_ (entries[i].summary))));
  return scenarios;
}

GPtrArray *
lu_scenario_list (const char *folder)
{
  GPtrArray *scenarios = list_entries (built_in, G_N_ELEMENTS (built_in));

  g_ptr_array_extend_and_steal (scenarios, list_folder (folder));
  return scenarios;
}

GPtrArray *
lu_scenario_list_examples (void)
{
  return list_entries (examples, G_N_ELEMENTS (examples));
}
