#include "app/floor/lu-side-card.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"

struct _LuSideCard
{
  GtkBox parent_instance;

  GtkLabel *name, *points, *strength;
  GtkGrid *items;
  GtkBox *guns;

  LuSession *session;
  LuSide side;
};

G_DEFINE_FINAL_TYPE (LuSideCard, lu_side_card, GTK_TYPE_BOX)

static void
add_item (LuSideCard *self, const LuScoreItem *item, int row)
{
  g_autofree char *worth = lu_halves_format (item->halves);

  gtk_grid_attach (self->items,
                   g_object_new (GTK_TYPE_LABEL, "label", item->label, "xalign", 0.0, "hexpand",
                                 TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "max-width-chars", 1, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (
      self->items,
      g_object_new (GTK_TYPE_LABEL, "label", worth, "xalign", 1.0, "yalign", 1.0, NULL), 1, row, 1,
      1);
}

/* The items are in the tooltip, and once the battle is closed on the card as well. */
static void
update_score (LuSideCard *self, const LuBattle *battle)
{
  LuScore score = battle->book->score (battle->table, self->side);
  gboolean is_closed = battle->table->result != LU_RESULT_NONE;
  g_autofree char *points = lu_halves_format (score.halves);
  g_autoptr (GString) items = g_string_new (NULL);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->items)) != NULL)
    gtk_grid_remove (self->items, gtk_widget_get_first_child (GTK_WIDGET (self->items)));
  for (const LuScoreItem *item = score.items; item < score.items + score.n_items; item++)
    if (item->count > 0)
      {
        g_autofree char *worth = lu_halves_format (item->halves);

        g_string_append (items, items->len > 0 ? "\n" : "");
        /* Translators: an item of the score, its count and its points, as in "Cavalry (3): 4½". */
        g_string_append_printf (items, _ ("%s (%d): %s"), item->label, item->count, worth);
        if (is_closed)
          add_item (self, item, (int) (item - score.items));
      }
  gtk_label_set_text (self->points, points);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->points), items->str);
  gtk_widget_set_visible (GTK_WIDGET (self->items), is_closed);
}

static GtkWidget *
make_gun_button (const LuPiece *gun, const LuGunStatus *status)
{
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>  %s", gun->name, status->summary);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0, "wrap",
                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "gun");
  gtk_widget_add_css_class (button, status->may_fire || status->may_move ? "ready" : "flat");
  if (!status->in_action && lu_piece_is_mirrored (gun))
    gtk_widget_add_css_class (label, "fault");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, gun->name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status->summary, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "battle.take-up-gun");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", gun->name);
  return button;
}

static void
update (LuSideCard *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  g_autofree char *strength = lu_account_of_strength (battle->table, self->side);

  gtk_label_set_text (self->name, lu_table_get_side_name (battle->table, self->side));
  update_score (self, battle);
  gtk_label_set_text (self->strength, strength);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->guns)) != NULL)
    gtk_box_remove (self->guns, gtk_widget_get_first_child (GTK_WIDGET (self->guns)));
  LU_FOREACH (const LuPiece, gun, battle->table->pieces)
    if (lu_piece_is_gun (gun) && gun->side == self->side && gun->state != LU_STATE_REMOVED)
      {
        LuGunStatus status = battle->book->get_gun_status (battle->table, gun);

        gtk_box_append (self->guns, make_gun_button (gun, &status));
      }
}

void
lu_side_card_set_session (LuSideCard *self, LuSession *session, LuSide side)
{
  self->session = session;
  self->side = side;
  gtk_widget_add_css_class (GTK_WIDGET (self->name), lu_side_words[side]);
  gtk_widget_add_css_class (GTK_WIDGET (self->points), lu_side_words[side]);
  g_signal_connect_object (session, "told", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
lu_side_card_class_init (LuSideCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/floor/side-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LuSideCard, name);
  gtk_widget_class_bind_template_child (widget_class, LuSideCard, points);
  gtk_widget_class_bind_template_child (widget_class, LuSideCard, items);
  gtk_widget_class_bind_template_child (widget_class, LuSideCard, strength);
  gtk_widget_class_bind_template_child (widget_class, LuSideCard, guns);
}

static void
lu_side_card_init (LuSideCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
