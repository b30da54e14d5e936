#include "document/lu-scenario.h"

#include "document/lu-album.h"
#include "document/lu-scenario-list.h"
#include "document/lu-store.h"
#include "io/lu-log.h"
#include "io/lu-script.h"
#include "lu-data.h"

static GBytes *
load_built_in (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_strdup_printf ("/little-umpire/%s/%s.orders", folder, name);

  return g_resource_lookup_data (lu_data_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 error);
}

static gboolean
give (LuBattle *battle, const char *order, gint64 time, GError **error)
{
  g_autoptr (LuOutcome) outcome = lu_battle_give (battle, order, LU_MODE_STRICT, time, error);
  g_autofree char *fault = NULL;

  if (outcome == NULL || !outcome->refused)
    return outcome != NULL;
  fault = lu_book_describe_fault (
      battle->book, &g_array_index (outcome->ruling->faults, LuFault, 0), battle->table->unit);
  return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, "%s", fault);
}

static gboolean
play_orders (LuBattle *battle, GBytes *bytes, const char *name, gint64 time, GError **error)
{
  g_autoptr (LuScript) script = lu_script_new_whole (bytes);
  GError *cause = NULL;
  guint count = 0;

  for (;; count++)
    {
      g_autofree char *order = lu_script_next (script, &cause);

      if (order == NULL || !give (battle, order, time, &cause))
        break;
    }

  if (cause == NULL)
    return count > 0 || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("%s: The file has no orders"), name);
  g_propagate_prefixed_error (error, cause, "%s:%d: ", name, lu_script_get_line (script));
  return FALSE;
}

static gboolean
copy_putting_down (LuBattle *battle, GBytes *bytes, const char *name, gint64 time, GError **error)
{
  g_autoptr (LuBattle) source = lu_log_read (bytes, name, error);

  if (source == NULL)
    return FALSE;
  if (source->book != battle->book)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s: This battle is under the rules “%s”"), name,
                    source->book->id);

  lu_numbers_unref (battle->numbers);
  battle->numbers = lu_numbers_ref (source->numbers);
  lu_battle_seek (battle, 0);
  LU_FOREACH (const LuLine, line, source->lines)
    if (!line->struck)
      {
        LuEntry *entry;

        if (lu_events_find (line->entry->events, LU_EVENT_TURN) != NULL)
          break;
        entry = lu_entry_new ();
        entry->order = g_strdup (line->entry->order);
        entry->time = time;
        LU_FOREACH (const LuEvent, event, line->entry->events)
          lu_events_add (entry->events, event);
        lu_battle_add (battle, entry);
      }
  return TRUE;
}

/* In any encoding, XML has "<" before its first letter, and no order does. */
static gboolean
is_xml (GBytes *bytes)
{
  gsize length = 0;
  const char *text = g_bytes_get_data (bytes, &length);

  for (gsize i = 0; i < length; i++)
    if (g_ascii_isgraph (text[i]))
      return text[i] == '<';
  return FALSE;
}

static GBytes *
load (const char *name, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (name);

  return lu_scenario_is_built_in (name) ? load_built_in ("scenarios", name, error)
                                        : lu_store_read (store, error);
}

const LuBook *
lu_scenario_find_book (const char *name)
{
  g_autoptr (GBytes) bytes = load (name, NULL);
  g_autoptr (LuBattle) source =
      bytes != NULL && is_xml (bytes) ? lu_log_read (bytes, name, NULL) : NULL;
  g_autoptr (LuOrder) order =
      bytes != NULL && source == NULL ? lu_scenario_find_heading (bytes, LU_ORDER_RULES) : NULL;
  const LuBook *book = source != NULL  ? source->book
                       : order != NULL ? lu_book_find (order->name, NULL)
                                       : NULL;

  return book != NULL ? book : lu_books[0];
}

gboolean
lu_scenario_play (LuBattle *battle, const char *name, gint64 time, GError **error)
{
  g_autoptr (GBytes) bytes = load (name, error);
  g_autofree char *shown = g_filename_display_name (name);

  if (bytes == NULL
      || !(is_xml (bytes) ? copy_putting_down : play_orders) (battle, bytes, shown, time, error))
    return FALSE;
  battle->base = battle->cursor;
  return TRUE;
}

gboolean
lu_scenario_play_example (LuBattle *battle, const char *name, gint64 time, GError **error)
{
  g_autoptr (GBytes) bytes = load_built_in ("examples", name, error);

  return bytes != NULL && play_orders (battle, bytes, name, time, error);
}

gboolean
lu_scenario_save (const char *text, const char *path, gboolean replace, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (LuStore) store = lu_store_new (path);

  return replace ? lu_store_export (path, bytes, error) : lu_store_write (store, bytes, 0, error);
}

gboolean
lu_scenario_carry_map (const LuBattle *battle, const char *from, const char *to, GError **error)
{
  const char *map = battle->table->exercise->map;

  return map == NULL || lu_album_carry (from, map, to, error);
}
