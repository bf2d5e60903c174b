def template_context(request):
    return {"can_respond": True}
