#include "app/clock/lu-clock-card.h"

struct _LuClockCard
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (LuClockCard, lu_clock_card, GTK_TYPE_BOX)

void
lu_clock_card_set_session (LuClockCard *self, LuSession *session)
{
}

static void
lu_clock_card_class_init (LuClockCardClass *klass)
{
}

static void
lu_clock_card_init (LuClockCard *self)
{
}
