#include "app/setup/lu-force-row.h"

#include "app/floor/lu-troop-menu.h"
#include "app/lu-dialogs.h"
#include "base/lu-text.h"
#include "document/lu-forces.h"

/* Clicks that follow each other as quickly as this make one order. */
#define PAUSE_MILLISECONDS 400

struct _LuForceRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *strength;
  GtkMenuButton *menu_button;

  LuSession *session;
  LuSide side;
  const char *name;
  guint pause; /* the source that will order the new strength, or 0 */
};

G_DEFINE_FINAL_TYPE (LuForceRow, lu_force_row, ADW_TYPE_ACTION_ROW)

typedef struct
{
  int arms[LU_N_KINDS];
  int counted, prisoners, boxed, dismounted;
  const char *player; /* of the first */
  gboolean shared;    /* the others have different ones */
} Tally;

static const LuTable *
get_table (LuForceRow *self)
{
  return lu_session_get_table (self->session);
}

static GPtrArray *
list_pieces (LuForceRow *self)
{
  return lu_forces_list_pieces (get_table (self), self->side, self->name);
}

static Tally
count (GPtrArray *pieces)
{
  Tally tally = { .player = ((const LuPiece *) pieces->pdata[0])->command };

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      tally.arms[piece->kind]++;
      tally.counted += lu_piece_is_counted (piece);
      tally.prisoners += piece->state == LU_STATE_PRISONER;
      tally.boxed += piece->boxed;
      tally.dismounted += piece->dismounted;
      tally.shared |= piece->command != tally.player;
    }
  return tally;
}

static void
add_part (GString *text, const char *template, const char *value)
{
  g_autofree char *part = lu_text_fill (template, "value", value, NULL);

  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
}

static void
add_count (GString *text, const char *template, int number)
{
  g_autofree char *value = g_strdup_printf ("%d", number);

  if (number > 0)
    add_part (text, template, value);
}

static void
add_price (GString *text, const Tally *tally, LuPurse purse)
{
  g_autofree char *price = NULL;
  int halves = 0;

  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    halves += tally->arms[kind] * purse.prices[kind];
  price = lu_halves_format (halves);
  /* Translators: these follow each other under a body's name. Keep their spaces unbreakable. */
  add_part (text, ngettext ("{value} point", "{value} points", (halves + 1) / 2), price);
}

static const char *
get_troop (const LuPiece *piece)
{
  return piece->troop;
}

static const char *
get_gun (const LuPiece *piece)
{
  return piece->serves;
}

/* Each of the names that @get finds among @pieces, once. */
static void
add_names (GString *text,
           const char *template,
           GPtrArray *pieces,
           const char *(*get) (const LuPiece *) )
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (get (piece) != NULL && g_hash_table_add (seen, (gpointer) get (piece)))
      add_part (text, template, get (piece));
}

static char *
describe (LuForceRow *self, GPtrArray *pieces)
{
  const char *arms[] = { _ ("Infantry"), _ ("Cavalry"), _ ("Gun") };
  const LuBook *book = lu_session_get_battle (self->session)->book;
  Tally tally = count (pieces);
  GString *text = g_string_new (NULL);

  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    if (tally.arms[kind] > 0)
      add_part (text, "{value}", arms[kind]);
  add_names (text, "{value}", pieces, get_troop);
  add_names (text, _ ("crew of {value}"), pieces, get_gun);
  add_count (text, _ ("{value} dismounted"), tally.dismounted);
  if (book->get_purse != NULL)
    add_price (text, &tally, book->get_purse (get_table (self), self->side));
  if (tally.shared || tally.player != NULL)
    add_part (text, tally.shared ? _ ("several players") : "{value}", tally.player);
  add_count (text, _ ("boxed"), tally.boxed);
  add_count (text, _ ("{value} taken"), tally.prisoners);
  add_count (text,
             tally.counted == (int) pieces->len ? _ ("not mirrored") : _ ("{value} not mirrored"),
             tally.counted);
  return g_string_free (text, FALSE);
}

static void
set_subtitle (LuForceRow *self, const char *text, gboolean is_error)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), markup);
  (is_error ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "error");
}

/* They may take the row out of its list. */
static void
give_all (LuForceRow *self, const char *const *orders)
{
  G_GNUC_UNUSED g_autoptr (LuForceRow) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *fault = NULL;

  if (orders == NULL)
    return;
  if (lu_session_try_all (self->session, orders, NULL, &error))
    fault = lu_forces_dup_fault (lu_session_get_battle (self->session),
                                 lu_session_get_outcome (self->session));
  else
    lu_force_row_update (self);
  if (error != NULL || fault != NULL)
    set_subtitle (self, error != NULL ? error->message : fault, TRUE);
}

static void
give (LuForceRow *self, const char *verb, const char *name, GPtrArray *pieces, const char *rest)
{
  g_autofree char *start = lu_forces_dup_order (get_table (self), verb, name, pieces);
  g_autofree char *order = g_strconcat (start, rest, NULL);

  give_all (self, (const char *[]){ order, NULL });
}

static void
resize (gpointer data)
{
  LuForceRow *self = data;
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  g_auto (GStrv) orders =
      pieces->len > 0 ? lu_forces_dup_resizing (get_table (self), pieces,
                                                gtk_spin_button_get_value_as_int (self->strength))
                      : NULL;

  self->pause = 0;
  give_all (self, (const char *const *) orders);
}

static void
on_strength_changed (LuForceRow *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add_once (PAUSE_MILLISECONDS, resize, self);
}

static void
on_renamed (GtkWidget *widget, const char *const *answers)
{
  LuForceRow *self = LU_FORCE_ROW (widget);
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  g_auto (GStrv) orders = lu_forces_dup_renaming (get_table (self), pieces, answers[0]);

  give_all (self, (const char *const *) orders);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_dialog_ask (widget, _ ("Rename"), _ ("_Rename"),
                 (LuBlank[]){ { _ ("Name"), LU_FORCE_ROW (widget)->name }, { NULL } }, on_renamed);
}

static void
on_player_named (GtkWidget *widget, const char *const *answers)
{
  g_autoptr (GPtrArray) pieces = list_pieces (LU_FORCE_ROW (widget));

  if (answers[0][0] != '\0')
    give (LU_FORCE_ROW (widget), "command", answers[0], pieces, NULL);
}

/* An empty name is asked for. */
static void
on_command (GtkWidget *widget, const char *action, GVariant *player)
{
  const char *name = g_variant_get_string (player, NULL);

  if (name[0] != '\0')
    on_player_named (widget, &name);
  else
    lu_dialog_ask (widget, _ ("Give to a Player"), _ ("_Give"),
                   (LuBlank[]){ { _ ("Player’s name") }, { NULL } }, on_player_named);
}

static GPtrArray *
list_those (LuForceRow *self, gboolean mirrored)
{
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  GPtrArray *found = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_piece_is_mirrored (piece) == mirrored)
      lu_pieces_add (found, piece);
  return found;
}

static void
on_place (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) pieces = list_those (LU_FORCE_ROW (widget), FALSE);
  g_autofree char *who = lu_forces_dup_order (get_table (LU_FORCE_ROW (widget)), "", NULL, pieces);

  gtk_widget_activate_action (widget, "setup.place", "s", who);
}

static void
on_lift (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) pieces = list_those (LU_FORCE_ROW (widget), TRUE);

  give (LU_FORCE_ROW (widget), "lift", NULL, pieces, NULL);
}

/* "body.box" and "body.unbox" are named after their orders. */
static void
on_box (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuForceRow *self = LU_FORCE_ROW (widget);
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  const char *verb = strchr (action, '.') + 1;

  give (self, verb, g_str_equal (verb, "box") ? self->name : NULL, pieces, NULL);
}

static void
on_give (GtkWidget *widget, const char *action, GVariant *order)
{
  give_all (LU_FORCE_ROW (widget), (const char *[]){ g_variant_get_string (order, NULL), NULL });
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) pieces = list_pieces (LU_FORCE_ROW (widget));

  give (LU_FORCE_ROW (widget), "correct", NULL, pieces, " remove");
}

static void
add_player (GMenu *menu, const char *label, const char *player)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "body.command", "s", player);
  g_menu_append_item (menu, item);
}

static GMenuModel *
list_players (LuForceRow *self, const Tally *tally)
{
  g_autoptr (GPtrArray) players = lu_forces_list_players (get_table (self), self->side);
  GMenu *menu = g_menu_new ();

  LU_FOREACH_PTR (const char, player, players)
    if (tally->shared || player != tally->player)
      {
        g_autofree char *name = lu_text_shorten (player, 30);
        g_autoptr (GString) label = g_string_new (NULL);

        /* An underscore would be taken for a mnemonic. */
        g_string_printf (label, _ ("Give to %s"), name);
        g_string_replace (label, "_", "__", 0);
        add_player (menu, label->str, player);
      }
  add_player (menu, players->len > 0 ? _ ("_Give to Another Player…") : _ ("_Give to a Player…"),
              "");
  if (tally->shared || tally->player != NULL)
    add_player (menu, _ ("Give to _Nobody"), "none");
  return G_MENU_MODEL (menu);
}

static GMenuModel *
list_placings (const LuBook *book, GPtrArray *pieces, const Tally *tally)
{
  GMenu *menu = g_menu_new ();

  if (tally->counted > 0)
    g_menu_append (menu, _ ("_Place on the Field"), "body.place");
  if (tally->counted < (int) pieces->len)
    g_menu_append (menu, _ ("_Count Only"), "body.lift");
  if (tally->boxed > 0)
    g_menu_append (menu, _ ("Open the _Box"), "body.unbox");
  else if (((const LuPiece *) pieces->pdata[0])->body != NULL
           && lu_book_can_judge (book, LU_ORDER_BOX))
    g_menu_append (menu, _ ("Shut in a _Box"), "body.box");
  return G_MENU_MODEL (menu);
}

static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  const LuBattle *battle = lu_session_get_battle (LU_FORCE_ROW (self)->session);
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  Tally tally = count (pieces);
  g_autoptr (GMenuModel) players = list_players (self, &tally);
  g_autoptr (GMenuModel) troops = lu_troop_menu_new (battle, pieces, "body.give");
  g_autoptr (GMenuModel) placings = list_placings (battle->book, pieces, &tally);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Rename…"), "body.rename");
  g_menu_append (menu, _ ("Re_move"), "body.remove");
  g_menu_append_section (menu, NULL, troops);
  g_menu_append_section (menu, NULL, players);
  g_menu_append_section (menu, NULL, placings);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
lu_force_row_update (LuForceRow *self)
{
  g_autoptr (GPtrArray) pieces = list_pieces (self);
  g_autofree char *subtitle = describe (self, pieces);

  set_subtitle (self, subtitle, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->strength),
                          ((const LuPiece *) pieces->pdata[0])->body != NULL);
  if (self->pause != 0)
    return;
  gtk_spin_button_set_value (self->strength, pieces->len);
  g_clear_handle_id (&self->pause, g_source_remove);
}

static void
name_widget (LuForceRow *self, gpointer widget, const char *template)
{
  g_autofree char *label = lu_text_fill (template, "body", self->name, NULL);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

LuForceRow *
lu_force_row_new (LuSession *session, LuSide side, const char *name)
{
  g_autofree char *title = g_markup_escape_text (name, -1);
  LuForceRow *self = g_object_new (LU_TYPE_FORCE_ROW, "title", title, NULL);

  self->session = session;
  self->side = side;
  self->name = name;
  name_widget (self, self->strength, _ ("Strength of {body}"));
  name_widget (self, self->menu_button, _ ("More for {body}"));
  return self;
}

/* The window may be closed within the pause. */
static void
lu_force_row_unmap (GtkWidget *widget)
{
  LuForceRow *self = LU_FORCE_ROW (widget);
  gboolean is_due = self->pause != 0;

  g_clear_handle_id (&self->pause, g_source_remove);
  if (is_due)
    resize (self);
  GTK_WIDGET_CLASS (lu_force_row_parent_class)->unmap (widget);
}

static void
lu_force_row_finalize (GObject *object)
{
  g_clear_handle_id (&LU_FORCE_ROW (object)->pause, g_source_remove);
  G_OBJECT_CLASS (lu_force_row_parent_class)->finalize (object);
}

static void
lu_force_row_class_init (LuForceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_force_row_finalize;
  widget_class->unmap = lu_force_row_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/force-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuForceRow, strength);
  gtk_widget_class_bind_template_child (widget_class, LuForceRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_strength_changed);
  gtk_widget_class_install_action (widget_class, "body.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "body.remove", NULL, on_remove);
  gtk_widget_class_install_action (widget_class, "body.command", "s", on_command);
  gtk_widget_class_install_action (widget_class, "body.give", "s", on_give);
  gtk_widget_class_install_action (widget_class, "body.place", NULL, on_place);
  gtk_widget_class_install_action (widget_class, "body.lift", NULL, on_lift);
  gtk_widget_class_install_action (widget_class, "body.box", NULL, on_box);
  gtk_widget_class_install_action (widget_class, "body.unbox", NULL, on_box);
}

static void
lu_force_row_init (LuForceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self, NULL);
}
