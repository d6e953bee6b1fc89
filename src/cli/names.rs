//! Parsers for the options that take one of a few names.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::Fault;
use crate::bomb::{Hints, Strategy};
use crate::maze::Algorithm;
use crate::maze::formats::Form;

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    one_of(Strategy::ALL.map(|strategy| PossibleValue::new(strategy.name()).help(strategy.summary())))
}

pub fn hints() -> impl TypedValueParser<Value = Hints> {
    one_of(Hints::ALL.map(Hints::name))
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    one_of(Algorithm::ALL.map(|algorithm| PossibleValue::new(algorithm.name()).help(algorithm.summary())))
}

pub fn form_to_write() -> impl TypedValueParser<Value = Form> {
    one_of(Form::WRITABLE.map(|form| PossibleValue::new(form.name()).help(form.summary())))
}

pub fn form_to_read() -> impl TypedValueParser<Value = Form> {
    one_of(Form::READABLE.map(|form| PossibleValue::new(form.name()).help(form.summary())))
}

fn one_of<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Fault> + Clone + Send + Sync + 'static,
{
    names.into().try_map(|name| name.parse::<T>())
}
