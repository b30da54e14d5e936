#include "app/setup/lu-card-list.h"

#include "app/lu-named-rows.h"
#include "app/setup/lu-cell.h"
#include "app/setup/lu-kit-list.h"
#include "base/lu-locale.h"
#include "base/lu-text.h"

struct _LuCardList
{
  GtkBox parent_instance;

  GtkListBox *rows;
  GtkEditable *name, *text;
  GtkWidget *deck_button;
  GtkLabel *message;

  LuSession *session;
  GtkSizeGroup *names;
};

G_DEFINE_FINAL_TYPE (LuCardList, lu_card_list, GTK_TYPE_BOX)

static GArray *
get_deck (LuCardList *self)
{
  return lu_session_get_table (self->session)->deck;
}

static gboolean
write_card (LuCardList *self, const char *name, const char *text)
{
  if (text[0] != '\0')
    return lu_kit_list_give (self->session, self->message, "chance", name, text);
  lu_kit_list_say (self->message, _ ("A card must say what happens."));
  return FALSE;
}

/* A cell that is left as its row goes must not write the card again. */
static void
on_entered (LuCardList *self, const char *text, GtkWidget *cell)
{
  const char *name = lu_named_rows_get_name (cell);

  if (lu_kit_find (get_deck (self), name) != NULL)
    write_card (self, name, text);
}

/* The button is about to go, and would take the keys with it. */
static void
on_discard (LuCardList *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  GtkWidget *next = gtk_widget_get_next_sibling (row);

  gtk_widget_grab_focus (next != NULL ? g_object_get_data (G_OBJECT (next), "bin")
                                      : GTK_WIDGET (self->name));
  lu_kit_list_give (self->session, self->message, "discard", lu_named_rows_get_name (row), NULL);
}

static GtkWidget *
make_row (gpointer data, const char *name)
{
  LuCardList *self = data;
  const char *title = lu_locale_translate_stock (name);
  GtkWidget *row = lu_kit_list_make_row (title, self->names);
  GtkBox *box = GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)));
  g_autofree char *label = g_strdup_printf (_ ("Text of %s"), title);
  GtkWidget *cell = lu_cell_new (label);
  GtkWidget *bin = lu_kit_list_make_bin (_ ("Discard {name}"), title);

  gtk_widget_set_hexpand (cell, TRUE);
  gtk_box_append (box, cell);
  gtk_box_append (box, bin);
  g_object_set_data (G_OBJECT (row), "cell", cell);
  g_object_set_data (G_OBJECT (row), "bin", bin);
  g_signal_connect_swapped (cell, "entered", G_CALLBACK (on_entered), self);
  g_signal_connect_swapped (bin, "clicked", G_CALLBACK (on_discard), self);
  return row;
}

static void
update (LuCardList *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autoptr (LuRuling) adding = lu_battle_preview (battle, battle->table, "deck", NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  int index = 0;

  LU_FOREACH (const LuChance, card, get_deck (self))
    g_ptr_array_add (names, (gpointer) card->name);
  lu_named_rows_sync (self->rows, names, make_row, self);
  LU_FOREACH (const LuChance, card, get_deck (self))
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, index++);

      lu_cell_show (g_object_get_data (G_OBJECT (row), "cell"),
                    lu_locale_translate_stock (card->text));
      lu_kit_list_set_detail (row, card->drawn ? C_ ("card", "Drawn") : NULL);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->rows), names->len > 0);
  gtk_widget_set_sensitive (self->deck_button, adding != NULL && adding->events->len > 0);
  lu_kit_list_say (self->message, NULL);
}

static void
on_named (LuCardList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static void
on_add (LuCardList *self)
{
  g_autofree char *name = g_strstrip (lu_text_clean (gtk_editable_get_text (self->name)));
  g_autofree char *text = g_strstrip (lu_text_clean (gtk_editable_get_text (self->text)));

  if (name[0] == '\0' || lu_kit_find (get_deck (self), name) != NULL)
    lu_kit_list_say (self->message, name[0] == '\0'
                                        ? _ ("A card needs a title.")
                                        : _ ("The deck already has a card with that title."));
  else if (write_card (self, name, text))
    {
      gtk_editable_set_text (self->name, "");
      gtk_editable_set_text (self->text, "");
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

/* The button is about to be greyed, and would take the keys with it. */
static void
on_deck (LuCardList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  lu_session_give (self->session, "deck");
}

void
lu_card_list_set_session (LuCardList *self, LuSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
lu_card_list_finalize (GObject *object)
{
  g_object_unref (LU_CARD_LIST (object)->names);
  G_OBJECT_CLASS (lu_card_list_parent_class)->finalize (object);
}

static void
lu_card_list_class_init (LuCardListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_card_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/setup/card-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCardList, rows);
  gtk_widget_class_bind_template_child (widget_class, LuCardList, name);
  gtk_widget_class_bind_template_child (widget_class, LuCardList, text);
  gtk_widget_class_bind_template_child (widget_class, LuCardList, deck_button);
  gtk_widget_class_bind_template_child (widget_class, LuCardList, message);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_deck);
}

static void
lu_card_list_init (LuCardList *self)
{
  self->names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
