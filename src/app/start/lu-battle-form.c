#include "app/start/lu-battle-form.h"

#include "app/files/lu-shelf.h"
#include "app/lu-dialogs.h"
#include "app/lu-settings.h"
#include "app/solo/lu-opponent-row.h"
#include "base/lu-locale.h"
#include "base/lu-time.h"
#include "battle/lu-local-unit.h"
#include "document/lu-scenario-list.h"
#include "document/lu-scenario.h"
#include "orders/lu-phrase.h"

#define TITLE_CHARACTERS 20
#define SUMMARY_CHARACTERS 60

struct _LuBattleForm
{
  GtkBox parent_instance;

  AdwComboRow *book_row, *battle_row;
  GtkEditable *width_row, *depth_row, *red_row, *blue_row;
  LuOpponentRow *opponent_row;
  GtkLabel *message;
  GtkWidget *start_button;

  const LuBook *book;
  GPtrArray *scenarios;            /* that are for it */
  const char *offered[LU_N_SIDES]; /* the names that the last scenario gave the sides */
};

G_DEFINE_FINAL_TYPE (LuBattleForm, lu_battle_form, GTK_TYPE_BOX)

static guint started_signal;

/* NULL for the empty floor, which comes last. */
static const LuScenario *
get_scenario_at (LuBattleForm *self, guint index)
{
  return index < self->scenarios->len ? self->scenarios->pdata[index] : NULL;
}

static const LuScenario *
get_scenario (LuBattleForm *self)
{
  return get_scenario_at (self, adw_combo_row_get_selected (self->battle_row));
}

static const char *
get_summary (const LuScenario *scenario)
{
  return scenario != NULL ? scenario->summary : _ ("Lay out your own country and forces");
}

static void
say (LuBattleForm *self, const GError *error)
{
  gtk_label_set_text (self->message, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), error != NULL);
}

/* A name that the umpire has typed stays. */
static void
offer_names (LuBattleForm *self, const LuTable *table)
{
  GtkEditable *rows[] = { self->red_row, self->blue_row };

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      const char *name = lu_table_get_side_name (table, side);

      if (self->offered[side] == NULL
          || g_str_equal (self->offered[side], gtk_editable_get_text (rows[side])))
        gtk_editable_set_text (rows[side], name);
      self->offered[side] = name;
    }
}

/* Its choices take the place of the names, so that the page still fits a small screen. */
static void
on_opponent_chosen (LuBattleForm *self)
{
  gboolean is_solo = lu_opponent_row_is_chosen (self->opponent_row);

  gtk_widget_set_visible (GTK_WIDGET (self->red_row), !is_solo);
  gtk_widget_set_visible (GTK_WIDGET (self->blue_row), !is_solo);
}

/* One of the user's is tried at once, for its sides' names and for anything that is wrong in it. */
static void
on_battle_chosen (LuBattleForm *self)
{
  const LuScenario *scenario = get_scenario (self);
  g_autoptr (LuBattle) battle = lu_battle_new (self->book, 0);
  g_autoptr (GError) error = NULL;

  if (scenario != NULL && !lu_scenario_is_built_in (scenario->name))
    lu_scenario_play (battle, scenario->name, lu_time_now (), &error);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->battle_row), get_summary (scenario));
  gtk_widget_set_visible (GTK_WIDGET (self->width_row), scenario == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->depth_row), scenario == NULL);
  gtk_button_set_label (GTK_BUTTON (self->start_button),
                        scenario != NULL ? (self->book->staff != NULL ? _ ("Prepare the Exercise")
                                                                      : _ ("Put Down the Men"))
                                         : _ ("Draw the Country"));
  gtk_widget_set_visible (GTK_WIDGET (self->opponent_row),
                          scenario != NULL && lu_book_can_judge (self->book, LU_ORDER_SOLO));
  on_opponent_chosen (self);
  offer_names (self, battle->table);
  say (self, error);
}

/* Takes @extra, which is then the one chosen; otherwise the scenario that was, or the first. */
static void
list_scenarios (LuBattleForm *self, LuScenario *extra)
{
  g_autofree char *folder = lu_shelf_dup_scenario_folder ();
  g_autoptr (GPtrArray) old = self->scenarios;
  const LuScenario *wanted = extra != NULL || old == NULL ? extra : get_scenario (self);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint chosen = 0;

  self->scenarios = lu_scenario_list (folder);
  for (guint i = self->scenarios->len; i-- > 0;)
    if (lu_scenario_find_book (get_scenario_at (self, i)->name) != self->book)
      g_ptr_array_remove_index (self->scenarios, i);
  if (extra != NULL)
    g_ptr_array_add (self->scenarios, extra);
  for (guint i = 0; i < self->scenarios->len; i++)
    {
      gtk_string_list_append (titles, get_scenario_at (self, i)->title);
      if (wanted != NULL && g_str_equal (wanted->name, get_scenario_at (self, i)->name))
        chosen = i;
    }
  gtk_string_list_append (titles,
                          self->book->staff != NULL ? _ ("An empty map") : _ ("An empty floor"));
  adw_combo_row_set_model (self->battle_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->battle_row, chosen);
  on_battle_chosen (self);
}

/* In another unit than the book's, it is cut down to two figures. */
static void
offer_length (GtkEditable *row, const char *title, double inches, LuUnit book_unit)
{
  LuUnit unit = lu_locale_choose_unit (book_unit);
  double size = lu_unit_get_size (unit);
  double step = size * pow (10, floor (log10 (inches / size)) - 1);
  g_autofree char *text =
      lu_length_format_long (unit == book_unit ? inches : floor (inches / step) * step, unit);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);

  gtk_editable_set_text (row, text);
}

static void
on_book_chosen (LuBattleForm *self)
{
  guint index = adw_combo_row_get_selected (self->book_row);
  const LuBook *book = index != GTK_INVALID_LIST_POSITION ? lu_books[index] : self->book;

  if (book == self->book)
    return;
  self->book = book;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->book_row), _ (book->summary));
  offer_length (self->width_row,
                book->staff != NULL ? _ ("From west to east") : _ ("Width, along the back lines"),
                book->floor.x, book->unit);
  offer_length (self->depth_row,
                book->staff != NULL ? _ ("From south to north") : _ ("Depth, between them"),
                book->floor.y, book->unit);
  list_scenarios (self, NULL);
}

/* @id may be NULL or unknown. */
static void
choose_book (LuBattleForm *self, const char *id)
{
  for (guint i = 0; lu_books[i] != NULL; i++)
    if (g_strcmp0 (lu_books[i]->id, id) == 0)
      adw_combo_row_set_selected (self->book_row, i);
}

/* Most umpires keep to one book, so that of the last new battle is offered. */
static void
list_books (LuBattleForm *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autofree char *last = g_settings_get_string (lu_settings_get (), "rules");

  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    gtk_string_list_append (titles, _ ((*book)->title));
  adw_combo_row_set_model (self->book_row, G_LIST_MODEL (titles));
  choose_book (self, last);
  on_book_chosen (self);
}

static void
add_label (GtkWidget *box, int least, int most, const char *style)
{
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", least, "max-width-chars", most, "css-classes",
                                (const char *[]){ style, NULL }, NULL));
}

/* A line each, so that the empty floor is in view on a small screen. */
static void
on_setup (LuBattleForm *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  add_label (box, TITLE_CHARACTERS, TITLE_CHARACTERS, NULL);
  add_label (box, -1, SUMMARY_CHARACTERS, "dim-label");
  gtk_list_item_set_child (item, box);
}

static void
on_bind (LuBattleForm *self, GtkListItem *item)
{
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)),
                      get_summary (get_scenario_at (self, gtk_list_item_get_position (item))));
}

static void
on_file_chosen (GtkWidget *widget, const char *path)
{
  choose_book (LU_BATTLE_FORM (widget), lu_scenario_find_book (path)->id);
  list_scenarios (LU_BATTLE_FORM (widget), lu_scenario_describe (path));
}

static void
on_choose_file (LuBattleForm *self)
{
  lu_dialog_choose_file (GTK_WIDGET (self),
                         &(LuChoosing){ _ ("Choose a Scenario"), _ ("Scenarios and Battle Logs"),
                                        LU_SCENARIO_SUFFIX " xml" },
                         on_file_chosen);
}

static gboolean
give (LuBattle *battle, const char *order, GError **error)
{
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, order, LU_MODE_RECORD, lu_time_now (), error);

  return outcome != NULL;
}

static gboolean
lay_floor (LuBattleForm *self, LuBattle *battle, GError **error)
{
  GtkEditable *rows[] = { self->width_row, self->depth_row };
  g_autoptr (GString) order = g_string_new ("floor");
  LuUnit unit = lu_locale_choose_unit (self->book->unit);
  gboolean metric = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *typed = g_strstrip (g_ascii_strdown (gtk_editable_get_text (rows[i]), -1));
      g_autofree char *inches = NULL;
      LuLength length = 0;

      if (!lu_length_parse (typed, unit, &length, error))
        return FALSE;
      inches = lu_length_to_string (length, self->book->unit);
      lu_phrase_add_word (order, inches);
      metric &= g_str_has_suffix (typed, "m")
                || (unit != self->book->unit && g_ascii_isdigit (typed[strlen (typed) - 1]));
    }

  /* Whoever measures his floor in metres has a tape in centimetres. */
  return give (battle, order->str, error)
         && (!metric
             || give (battle, lu_unit_is_of_map (self->book->unit) ? "unit m" : "unit cm", error));
}

static gboolean
name_side (LuBattle *battle, LuSide side, GtkEditable *row, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (row)));
  g_autoptr (GString) order = g_string_new ("name");

  if (name[0] == '\0' || g_str_equal (name, lu_table_get_side_name (battle->table, side)))
    return TRUE;
  lu_phrase_add_word (order, lu_side_words[side]);
  lu_phrase_add_name (order, name);
  return give (battle, order->str, error);
}

static void
on_start (LuBattleForm *self)
{
  g_autoptr (LuBattle) battle = lu_battle_new (self->book, g_random_int ());
  g_autoptr (LuSession) session = NULL;
  g_autoptr (GError) error = NULL;
  const LuScenario *scenario = get_scenario (self);

  if (!(scenario != NULL ? lu_scenario_play (battle, scenario->name, lu_time_now (), &error)
                         : lay_floor (self, battle, &error))
      || !name_side (battle, LU_SIDE_RED, self->red_row, &error)
      || !name_side (battle, LU_SIDE_BLUE, self->blue_row, &error)
      || !lu_opponent_row_apply (self->opponent_row, battle, lu_time_now (), &error))
    {
      say (self, error);
      return;
    }

  say (self, NULL);
  if (scenario != NULL)
    lu_battle_take_local_unit (battle);
  g_settings_set_string (lu_settings_get (), "rules", self->book->id);
  battle->base = battle->cursor;
  session = lu_session_new_on_shelf (g_steal_pointer (&battle));
  if (scenario == NULL && self->book->staff == NULL)
    lu_session_set_notice (session,
                           _ ("When the country is drawn, choose Put Down in the header bar."));
  if (scenario != NULL
      && !lu_scenario_carry_map (lu_session_get_battle (session), scenario->name,
                                 lu_session_get_path (session), &error))
    lu_session_set_notice (session, error->message);
  lu_autosave_request (lu_session_get_autosave (session));
  g_signal_emit (self, started_signal, 0, session);
}

void
lu_battle_form_refresh (LuBattleForm *self)
{
  list_scenarios (self, NULL);
}

const LuBook *
lu_battle_form_get_book (LuBattleForm *self)
{
  return self->book;
}

static gboolean
lu_battle_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LU_BATTLE_FORM (widget)->start_button);
}

static void
lu_battle_form_finalize (GObject *object)
{
  g_ptr_array_unref (LU_BATTLE_FORM (object)->scenarios);
  G_OBJECT_CLASS (lu_battle_form_parent_class)->finalize (object);
}

static void
lu_battle_form_class_init (LuBattleFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_OPPONENT_ROW);
  G_OBJECT_CLASS (klass)->finalize = lu_battle_form_finalize;
  widget_class->grab_focus = lu_battle_form_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/start/battle-form.ui");
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, book_row);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, battle_row);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, width_row);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, depth_row);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, red_row);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, blue_row);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, opponent_row);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, message);
  gtk_widget_class_bind_template_child (widget_class, LuBattleForm, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_battle_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_file);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_book_chosen);
  started_signal = g_signal_new ("started", LU_TYPE_BATTLE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, LU_TYPE_SESSION);
}

static void
lu_battle_form_init (LuBattleForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_books (self);
}
