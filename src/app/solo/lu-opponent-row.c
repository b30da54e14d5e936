#include "app/solo/lu-opponent-row.h"

#include "opponent/lu-general.h"
#include "opponent/lu-solo.h"

struct _LuOpponentRow
{
  AdwExpanderRow parent_instance;

  AdwComboRow *side_row, *temper_row, *place_row;
  GtkStringList *tempers;
};

G_DEFINE_FINAL_TYPE (LuOpponentRow, lu_opponent_row, ADW_TYPE_EXPANDER_ROW)

static void
on_temper_chosen (LuOpponentRow *self)
{
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (self->temper_row),
      lu_temper_get_summary (adw_combo_row_get_selected (self->temper_row)));
}

gboolean
lu_opponent_row_is_chosen (LuOpponentRow *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self))
         && adw_expander_row_get_enable_expansion (ADW_EXPANDER_ROW (self));
}

gboolean
lu_opponent_row_apply (LuOpponentRow *self, LuBattle *battle, gint64 time, GError **error)
{
  LuSolo solo = { adw_combo_row_get_selected (self->place_row) == 0 ? LU_SOLO_SCREEN
                                                                    : LU_SOLO_FLOOR,
                  adw_combo_row_get_selected (self->temper_row) };

  if (!lu_opponent_row_is_chosen (self))
    return TRUE;
  return lu_general_can_play (battle, error)
         && lu_solo_begin (battle, lu_side_other (adw_combo_row_get_selected (self->side_row)),
                           solo, time, error);
}

static void
lu_opponent_row_class_init (LuOpponentRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/solo/opponent-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuOpponentRow, side_row);
  gtk_widget_class_bind_template_child (widget_class, LuOpponentRow, temper_row);
  gtk_widget_class_bind_template_child (widget_class, LuOpponentRow, place_row);
  gtk_widget_class_bind_template_child (widget_class, LuOpponentRow, tempers);
  gtk_widget_class_bind_template_callback (widget_class, on_temper_chosen);
}

static void
lu_opponent_row_init (LuOpponentRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (LuTemper temper = 0; temper < LU_N_TEMPERS; temper++)
    gtk_string_list_append (self->tempers, lu_temper_get_label (temper));
  adw_combo_row_set_selected (self->temper_row, LU_TEMPER_STEADY);
}
