
void g_cclosure_marshal_generic(GClosure *closure, GValue *result, guint count,
                                const GValue *values, gpointer hint, gpointer data)
{
    g_error("there is no generic marshaller without libffi");
}

void g_cclosure_marshal_generic_va(GClosure *closure, GValue *result, gpointer instance,
                                   va_list values, gpointer data, int count, GType *types)
{
    g_error("there is no generic marshaller without libffi");
}
