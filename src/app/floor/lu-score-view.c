#include "app/floor/lu-score-view.h"

#include "app/counts/lu-dice-form.h"
#include "app/counts/lu-melee-form.h"
#include "app/counts/lu-tally-pad.h"
#include "base/lu-text.h"
#include "paper/lu-score-sheet.h"

#define LINE_CHARACTERS 30
#define SOFT_HYPHEN "\u00ad"
#define HEAD_CHARACTERS 8

struct _LuScoreView
{
  AdwBin parent_instance;

  LuDiceForm *dice_form;
  LuTallyPad *tally_pad;
  LuMeleeForm *melee_form;
  GtkDropDown *award_side;
  GtkStringList *sides;
  GtkSpinButton *award_points;
  GtkEditable *award_reason;
  AdwBin *sheet;

  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuScoreView, lu_score_view, ADW_TYPE_BIN)

static GtkWidget *
make_label (const char *text, double alignment, const char *style)
{
  g_autofree char *isolated = lu_text_isolate (text);
  gboolean wraps = g_utf8_strlen (text, -1) > LINE_CHARACTERS;

  return g_object_new (GTK_TYPE_LABEL, "label", isolated, "xalign", alignment, "yalign", 1.0,
                       "wrap", wraps, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                       wraps ? LINE_CHARACTERS : -1, "justify",
                       alignment == 1 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, "hexpand", TRUE,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

/* A column's head is broken in two beforehand: in a scrolled window, a label that may wrap is given
 * the height for it whether it does or not. */
static char *
dup_cell (const LuLedger *ledger, guint row, guint column)
{
  GString *text = g_string_new (lu_ledger_get (ledger, row, column));
  char *space = strrchr (text->str, ' ');

  if (row + 1 == ledger->n_heads && g_string_replace (text, SOFT_HYPHEN, "-\n", 1) == 0
      && space != NULL && g_utf8_strlen (text->str, -1) > HEAD_CHARACTERS)
    *space = '\n';
  return g_string_free (text, FALSE);
}

/* A table that is too wide slides by itself, and leaves the wheel to the page. */
static GtkWidget *
make_card (GtkWidget *grid)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy", GTK_POLICY_NEVER,
                    "overlay-scrolling", FALSE, "propagate-natural-height", TRUE, "overflow",
                    GTK_OVERFLOW_HIDDEN, "css-classes", (const char *[]){ "card", NULL }, NULL);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (card);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_object (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_scroll_set_flags (GTK_EVENT_CONTROLLER_SCROLL (controller),
                                               GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL);
    }
  return card;
}

static GtkWidget *
make_grid (const LuLedger *ledger)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "css-classes",
                                  (const char *[]){ "ledger", "numeric", NULL }, NULL);

  for (guint row = 0; row < lu_ledger_count_rows (ledger); row++)
    for (guint column = 0, span = 0; column < ledger->n_columns; column += span)
      {
        const char *style = lu_ledger_is_bold (ledger, row)    ? "sum"
                            : (row - ledger->n_heads) % 2 == 0 ? "stripe"
                                                               : NULL;
        g_autofree char *text = dup_cell (ledger, row, column);

        span = lu_ledger_get_span (ledger, row, column);
        gtk_grid_attach (GTK_GRID (grid),
                         make_label (text, lu_ledger_get_alignment (ledger, row, column), style),
                         (int) column, (int) row, (int) span, 1);
      }
  return make_card (grid);
}

static GtkWidget *
make_sheet (const LuBattle *battle)
{
  g_autoptr (LuChronicle) chronicle = lu_chronicle_new (battle);
  g_autoptr (GArray) blocks = lu_blocks_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  lu_score_sheet_add (blocks, chronicle, FALSE);
  LU_FOREACH (const LuBlock, block, blocks)
    gtk_box_append (
        GTK_BOX (box),
        block->ledger != NULL
            ? make_grid (block->ledger)
            : make_label (block->text, 0,
                          block->type == LU_BLOCK_SUBHEADING ? "section" : "dim-label"));
  return box;
}

static void
update_forms (LuScoreView *self, const LuBattle *battle)
{
  gboolean with_dice = lu_dice_form_is_wanted (battle);
  gboolean with_sums =
      battle->book->explain_melee != NULL && lu_tally_pad_is_wanted (battle->table);

  lu_tally_pad_show (self->tally_pad, self->session);
  if (with_dice)
    lu_dice_form_show (self->dice_form, self->session);
  if (with_sums)
    lu_melee_form_show (self->melee_form, self->session);
  gtk_widget_set_visible (GTK_WIDGET (self->dice_form), with_dice);
  gtk_widget_set_visible (GTK_WIDGET (self->melee_form), with_sums);
}

/* It is made anew at each order, which is too much to do unseen. */
static void
update (LuScoreView *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  guint side = gtk_drop_down_get_selected (self->award_side);
  g_autofree char *red = lu_text_shorten (lu_table_get_side_name (battle->table, LU_SIDE_RED), 10);
  g_autofree char *blue =
      lu_text_shorten (lu_table_get_side_name (battle->table, LU_SIDE_BLUE), 10);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  update_forms (self, battle);
  gtk_string_list_splice (self->sides, 0, g_list_model_get_n_items (G_LIST_MODEL (self->sides)),
                          (const char *[]){ red, blue, NULL });
  gtk_drop_down_set_selected (self->award_side, side == LU_SIDE_BLUE);
  adw_bin_set_child (self->sheet, make_sheet (battle));
}

static void
on_reason_changed (LuScoreView *self)
{
  g_autofree char *reason = g_strdup (gtk_editable_get_text (self->award_reason));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "score.adjust", g_strstrip (reason)[0] != '\0');
}

static void
on_adjust (GtkWidget *widget, const char *action, GVariant *verb)
{
  LuScoreView *self = LU_SCORE_VIEW (widget);
  g_autofree char *points = NULL;
  g_autofree char *order = NULL;

  gtk_spin_button_update (self->award_points);
  points = lu_real_to_string (gtk_spin_button_get_value (self->award_points));
  order = g_strjoin (" ", g_variant_get_string (verb, NULL),
                     lu_side_words[gtk_drop_down_get_selected (self->award_side)], points,
                     gtk_editable_get_text (self->award_reason), NULL);
  if (lu_session_give (self->session, order))
    gtk_editable_set_text (self->award_reason, "");
}

void
lu_score_view_set_session (LuScoreView *self, LuSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

static void
lu_score_view_class_init (LuScoreViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_DICE_FORM);
  g_type_ensure (LU_TYPE_MELEE_FORM);
  g_type_ensure (LU_TYPE_TALLY_PAD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/floor/score-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, dice_form);
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, tally_pad);
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, melee_form);
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, award_side);
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, sides);
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, award_points);
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, award_reason);
  gtk_widget_class_bind_template_child (widget_class, LuScoreView, sheet);
  gtk_widget_class_bind_template_callback (widget_class, on_reason_changed);
  gtk_widget_class_install_action (widget_class, "score.adjust", "s", on_adjust);
}

static void
lu_score_view_init (LuScoreView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  on_reason_changed (self);
}
