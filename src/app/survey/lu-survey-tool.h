/* The move that photographs propose: looking it over, mending it, and entering it. */
#pragma once

#include "app/lu-tool.h"
#include "survey/lu-proposal.h"

#define LU_TYPE_SURVEY_TOOL (lu_survey_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuSurveyTool, lu_survey_tool, LU, SURVEY_TOOL, LuTool)

/* Of LuReading. The canvas must take the tool before any are added. */
LuTool *lu_survey_tool_new (LuCanvas *canvas);
void lu_survey_tool_add (LuSurveyTool *self, GPtrArray *readings);
GPtrArray *lu_survey_tool_get_readings (LuSurveyTool *self);

/* Keeps the photographs and gives the orders. A failure becomes the notice. */
gboolean lu_session_enter_proposal (LuSession *session, LuProposal *proposal);
