#include "app/setup/lu-game-page.h"

#include "app/setup/lu-number-row.h"
#include "app/setup/lu-option-row.h"
#include "document/lu-house-rules.h"

#define MAX_SCALE 300

/* In millimetres. The list goes on with "Other". */
static const int scales[] = { 20, 25, 28, 30, 32, 40, LU_STANDARD_FIGURE_MM, 60, 70 };

struct _LuGamePage
{
  AdwBin parent_instance;

  AdwPreferencesGroup *game_group, *options, *terms;
  GtkListBox *games;
  AdwComboRow *defender_row, *goal_row, *scale_row, *unit_row;
  GtkStringList *sides, *scale_names;
  GtkEditable *height_row;
  GtkLabel *message;

  LuSession *session;
  GPtrArray *choices; /* a GtkCheckButton for each of the book's games */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LuGamePage, lu_game_page, ADW_TYPE_BIN)

static const LuBattle *
get_battle (LuGamePage *self)
{
  return lu_session_get_battle (self->session);
}

static void
say (LuGamePage *self, const char *text)
{
  gtk_label_set_text (self->message, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), text != NULL);
}

static void
update_game (LuGamePage *self, const LuBattle *battle)
{
  const LuGameKind *known = lu_book_find_game (battle->book, battle->table->game.name);
  const LuGameKind *game = known != NULL ? known : battle->book->games;
  const LuGameKind *other = game[1].name != NULL ? game + 1 : battle->book->games;
  g_autofree char *change = g_strconcat ("game ", other->name, NULL);
  gboolean is_fixed = lu_option_is_fixed (battle, change);

  gtk_widget_set_sensitive (GTK_WIDGET (self->games), !is_fixed);
  adw_preferences_group_set_description (self->game_group,
                                         is_fixed ? _ ("Fixed, now that play has begun") : NULL);
  gtk_check_button_set_active (self->choices->pdata[game - battle->book->games], TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->defender_row), game->has_defender);
  gtk_widget_set_visible (GTK_WIDGET (self->goal_row), game->has_goal);
  if (game->has_defender)
    adw_combo_row_set_selected (self->defender_row, battle->table->game.defender);
  if (game->has_goal)
    adw_combo_row_set_selected (self->goal_row, battle->table->game.goal);
}

static void
update_scale (LuGamePage *self, const LuBattle *battle)
{
  int scale = lu_house_rules_find_scale (battle);
  g_autofree char *height = scale > 0 ? g_strdup_printf ("%d", scale) : g_strdup ("");
  guint index = 0;

  while (index < G_N_ELEMENTS (scales) && scales[index] != scale)
    index++;
  adw_combo_row_set_selected (self->scale_row, index);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->scale_row),
                               scale > 0 ? "" : _ ("The sizes are set under House Rules"));
  if (!g_str_equal (height, gtk_editable_get_text (self->height_row)))
    gtk_editable_set_text (self->height_row, height);
  gtk_widget_set_visible (GTK_WIDGET (self->height_row), index == G_N_ELEMENTS (scales));
}

static void
update (LuGamePage *self)
{
  self->updating = TRUE;
  update_game (self, get_battle (self));
  update_scale (self, get_battle (self));
  adw_combo_row_set_selected (self->unit_row, get_battle (self)->table->unit);
  say (self, NULL);
  self->updating = FALSE;
}

static void
give (LuGamePage *self, const char *order)
{
  g_autoptr (GError) error = NULL;

  if (!lu_session_try (self->session, order, &error))
    say (self, error->message);
}

static const LuGameKind *
get_chosen_game (LuGamePage *self)
{
  for (guint i = 0; i < self->choices->len; i++)
    if (gtk_check_button_get_active (self->choices->pdata[i]))
      return &get_battle (self)->book->games[i];
  return NULL;
}

static void
on_game_chosen (LuGamePage *self)
{
  const LuGameKind *game = self->updating ? NULL : get_chosen_game (self);
  g_autoptr (GString) order = g_string_new (NULL);

  if (game == NULL)
    return;
  g_string_printf (order, "game %s", game->name);
  if (game->has_defender)
    g_string_append_printf (order, " defender %s",
                            lu_side_words[adw_combo_row_get_selected (self->defender_row)]);
  if (game->has_goal)
    g_string_append_printf (order, " line %s",
                            lu_goal_words[adw_combo_row_get_selected (self->goal_row)]);
  give (self, order->str);
}

static void
on_toggled (LuGamePage *self, GtkCheckButton *choice)
{
  if (gtk_check_button_get_active (choice))
    on_game_chosen (self);
}

static void
set_scale (LuGamePage *self, int scale)
{
  g_autofree char *order = g_strdup_printf ("figures %d", scale);

  if (scale != lu_house_rules_find_scale (get_battle (self)))
    give (self, order);
}

static void
on_scale_chosen (LuGamePage *self)
{
  guint index = adw_combo_row_get_selected (self->scale_row);

  if (self->updating)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->height_row), index == G_N_ELEMENTS (scales));
  if (index < G_N_ELEMENTS (scales))
    set_scale (self, scales[index]);
}

static void
on_height_typed (LuGamePage *self)
{
  static const LuNumberSpec height = { "figures", LU_NUMBER_COUNT, .least = 2, .most = MAX_SCALE };
  g_autoptr (GError) error = NULL;
  double value = 0;

  say (self, NULL);
  if (lu_house_rule_read (&height, gtk_editable_get_text (self->height_row), LU_UNIT_INCH, &value,
                          &error))
    set_scale (self, (int) value);
  else
    say (self, error->message);
}

static void
on_unit_chosen (LuGamePage *self)
{
  if (!self->updating)
    give (self,
          adw_combo_row_get_selected (self->unit_row) == LU_UNIT_INCH ? "unit in" : "unit cm");
}

static void
add_game (LuGamePage *self, const LuGameKind *game)
{
  g_autofree char *title = g_markup_escape_text (_ (game->title), -1);
  g_autofree char *summary = g_markup_escape_text (_ (game->summary), -1);
  GtkWidget *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                    self->choices->len > 0 ? self->choices->pdata[0] : NULL, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", summary,
                                    "activatable-widget", choice, NULL);

  adw_action_row_add_prefix (row, choice);
  gtk_list_box_insert (self->games, GTK_WIDGET (row), (int) self->choices->len);
  g_ptr_array_add (self->choices, choice);
  g_signal_connect_swapped (choice, "toggled", G_CALLBACK (on_toggled), self);
}

/* A number that no clause gives is the scenario's to set. */
static void
add_number (LuGamePage *self, const LuNumberSpec *spec)
{
  gboolean is_option = spec->kind == LU_NUMBER_CHOICE;
  AdwPreferencesGroup *group = is_option ? self->options : self->terms;

  if (!is_option && spec->clause != NULL)
    return;
  adw_preferences_group_add (group, is_option
                                        ? lu_option_row_new (self->session, spec)
                                        : GTK_WIDGET (lu_number_row_new (self->session, spec)));
  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);
}

static void
list_scales (LuGamePage *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    gtk_string_list_take (self->scale_names, g_strdup_printf (_ ("%d mm"), scales[i]));
  gtk_string_list_append (self->scale_names, C_ ("scale", "Other"));
}

void
lu_game_page_set_session (LuGamePage *self, LuSession *session)
{
  self->session = session;
  for (const LuGameKind *game = get_battle (self)->book->games; game->name != NULL; game++)
    add_game (self, game);
  for (const LuNumberSpec *spec = get_battle (self)->book->numbers; spec->name != NULL; spec++)
    add_number (self, spec);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    gtk_string_list_append (self->sides, lu_table_get_side_name (get_battle (self)->table, side));
  adw_combo_row_set_selected (self->defender_row, LU_SIDE_BLUE);
  list_scales (self);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

/* The rows lose their choices as they go, which is no order. */
static void
lu_game_page_dispose (GObject *object)
{
  LU_GAME_PAGE (object)->updating = TRUE;
  g_clear_pointer (&LU_GAME_PAGE (object)->choices, g_ptr_array_unref);
  G_OBJECT_CLASS (lu_game_page_parent_class)->dispose (object);
}

static void
lu_game_page_class_init (LuGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_game_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, game_group);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, options);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, terms);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, games);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, defender_row);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, goal_row);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, scale_row);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, unit_row);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, sides);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, scale_names);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, height_row);
  gtk_widget_class_bind_template_child (widget_class, LuGamePage, message);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_scale_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_height_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_unit_chosen);
}

static void
lu_game_page_init (LuGamePage *self)
{
  self->updating = TRUE;
  self->choices = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
