#include "app/lu-spin.h"

static void
on_typed (GtkSpinButton *spin)
{
  guint64 typed = 0;
  double least = 0;
  double most = 0;

  gtk_spin_button_get_range (spin, &least, &most);
  if (g_ascii_string_to_unsigned (gtk_editable_get_text (GTK_EDITABLE (spin)), 10, (guint64) least,
                                  (guint64) most, &typed, NULL)
      && (int) typed != gtk_spin_button_get_value_as_int (spin))
    gtk_spin_button_set_value (spin, (double) typed);
}

void
lu_spin_button_follow_typing (GtkSpinButton *spin)
{
  g_signal_connect (spin, "changed", G_CALLBACK (on_typed), NULL);
}
