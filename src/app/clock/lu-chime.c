#include "app/clock/lu-chime.h"

#include <gdk/gdk.h>

#if LU_HAVE_GSOUND
#include <gsound.h>
#endif

static void
ring_bell (void)
{
  gdk_display_beep (gdk_display_get_default ());
}

#if LU_HAVE_GSOUND

static void
on_played (GObject *context, GAsyncResult *result, gpointer unused)
{
  if (!gsound_context_play_full_finish (GSOUND_CONTEXT (context), result, NULL))
    ring_bell ();
}

void
lu_chime (gboolean final)
{
  static GSoundContext *context;

  if (context == NULL)
    context = gsound_context_new (NULL, NULL);
  if (context == NULL)
    {
      ring_bell ();
      return;
    }
  /* The umpire has asked for these, even if he has turned off the desktop's own sounds. */
  gsound_context_play_full (context, NULL, on_played, NULL, GSOUND_ATTR_EVENT_ID,
                            final ? "alarm-clock-elapsed" : "complete", GSOUND_ATTR_CANBERRA_ENABLE,
                            "1", NULL);
}

#else

void
lu_chime (gboolean final)
{
  ring_bell ();
}

#endif
