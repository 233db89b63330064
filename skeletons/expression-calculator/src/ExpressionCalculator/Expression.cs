namespace Org.Example.Calculator;

/// <summary>
/// An immutable node of the syntax tree.
/// </summary>
public abstract class Expression
{
    public abstract R Accept<R>(IVisitor<R> visitor);

    public override string? ToString()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal sealed class Constant : Expression
    {
        internal readonly double Value;

        internal Constant(double value)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public override R Accept<R>(IVisitor<R> visitor)
        {
            throw new NotImplementedException("Not translated yet.");
        }
    }

    internal sealed class Variable : Expression
    {
        private readonly string _name;

        internal Variable(string name)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public override R Accept<R>(IVisitor<R> visitor)
        {
            throw new NotImplementedException("Not translated yet.");
        }
    }

    internal sealed class Negation : Expression
    {
        internal readonly Expression? Operand;

        internal Negation(Expression? operand)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public override R Accept<R>(IVisitor<R> visitor)
        {
            throw new NotImplementedException("Not translated yet.");
        }
    }

    internal sealed class Binary : Expression
    {
        private readonly Expression? _left;
        private readonly Operator? _operator;
        private readonly Expression? _right;

        internal Binary(Expression? left, Operator? @operator, Expression? right)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public override R Accept<R>(IVisitor<R> visitor)
        {
            throw new NotImplementedException("Not translated yet.");
        }
    }

    internal sealed class Call : Expression
    {
        private readonly string _function;
        private readonly IList<Expression> _arguments;

        internal Call(string function, IList<Expression> arguments)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public override R Accept<R>(IVisitor<R> visitor)
        {
            throw new NotImplementedException("Not translated yet.");
        }
    }
}
